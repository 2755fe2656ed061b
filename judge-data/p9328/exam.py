"""BOJ 9328: 열쇠. BFS, with doors that wait for their key.

A ring of floor round the map stands for the outside, so one start is enough. A locked door goes
on its letter's waiting list, and joins the queue when the key turns up. Each cell is met once:
O(rows × cols) for each test.

Submit as Python 3 or PyPy3.
"""

import sys
from collections import defaultdict, deque

FLOOR, WALL, DOCUMENT = ".", "*", "$"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def surround(building: list[str]) -> list[str]:
    outside = FLOOR * (len(building[0]) + 2)
    return [outside] + [FLOOR + line + FLOOR for line in building] + [outside]


def count_documents(site: list[str], keys: set[str]) -> int:
    rows, cols = len(site), len(site[0])
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    waiting: dict[str, list[tuple[int, int]]] = defaultdict(list)
    documents = 0
    while queue:
        row, col = queue.popleft()
        cell = site[row][col]
        if "A" <= cell <= "Z" and cell.lower() not in keys:
            waiting[cell.lower()].append((row, col))
            continue
        if "a" <= cell <= "z":
            keys.add(cell)
            queue.extend(waiting.pop(cell, []))
        elif cell == DOCUMENT:
            documents += 1

        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and site[r][c] != WALL and not seen[r][c]:
                seen[r][c] = True
                queue.append((r, c))
    return documents


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        rows, _ = map(int, read().split())
        building = [read().strip() for _ in range(rows)]
        keys = set(read().strip())  # The "0" for no keys opens no door.
        print(count_documents(surround(building), keys))


main()
