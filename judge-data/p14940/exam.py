"""BOJ 14940: 쉬운 최단거리. BFS.

A path is as long one way as the other, so one BFS from the target measures every cell. Open
cells start at -1 and the others at 0, which is what to print where the search does not come.
O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

OPEN, TARGET = "1", "2"
UNSEEN = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def measure_from(distance: list[list[int]], target: tuple[int, int]) -> None:
    rows, cols = len(distance), len(distance[0])
    queue = deque([target])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and distance[r][c] == UNSEEN:
                distance[r][c] = distance[row][col] + 1
                queue.append((r, c))


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    distance = []
    for row in range(rows):
        cells = read().split()
        distance.append([UNSEEN if cell == OPEN else 0 for cell in cells])
        if TARGET in cells:
            target = (row, cells.index(TARGET))

    measure_from(distance, target)
    for line in distance:
        print(" ".join(map(str, line)))


main()
