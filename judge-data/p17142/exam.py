"""BOJ 17142: 연구소 3. Brute force over combinations, with a multi-source BFS for each.

The BFS goes through sleeping viruses as through empty cells, but counts only the empty ones, and
stops when the last of them is infected. O(C(viruses, M) × N²).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque
from itertools import combinations

EMPTY, WALL, VIRUS = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
NEVER = -1

Cell = tuple[int, int]


def seconds_to_fill(lab: list[list[int]], woken: tuple[Cell, ...], empty_left: int) -> int:
    if empty_left == 0:
        return 0
    side = len(lab)
    seconds = [[NEVER] * side for _ in range(side)]
    for row, col in woken:
        seconds[row][col] = 0
    queue = deque(woken)
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < side and 0 <= c < side and lab[r][c] != WALL and seconds[r][c] == NEVER:
                seconds[r][c] = seconds[row][col] + 1
                queue.append((r, c))
                if lab[r][c] == EMPTY:
                    empty_left -= 1
                    if empty_left == 0:
                        return seconds[r][c]
    return NEVER


def main() -> None:
    read = sys.stdin.readline
    side, wake = map(int, read().split())
    lab = [list(map(int, read().split())) for _ in range(side)]
    viruses = [(row, col) for row in range(side) for col in range(side) if lab[row][col] == VIRUS]
    empty = sum(line.count(EMPTY) for line in lab)

    times = [seconds_to_fill(lab, woken, empty) for woken in combinations(viruses, wake)]
    print(min((time for time in times if time != NEVER), default=NEVER))


main()
