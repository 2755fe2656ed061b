"""BOJ 14502: 연구소. Brute force over combinations, BFS.

For every three empty cells, build the walls on a copy of the laboratory and spread the virus from
all its cells at once. At most 37,820 trials of O(rows × cols) each.

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque
from itertools import combinations

Cell = tuple[int, int]

EMPTY, WALL, VIRUS = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
NEW_WALLS = 3


def find_all(lab: list[list[int]], kind: int) -> list[Cell]:
    rows, cols = len(lab), len(lab[0])
    return [(row, col) for row in range(rows) for col in range(cols) if lab[row][col] == kind]


def spread(lab: list[list[int]], viruses: list[Cell]) -> None:
    rows, cols = len(lab), len(lab[0])
    queue = deque(viruses)
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and lab[r][c] == EMPTY:
                lab[r][c] = VIRUS
                queue.append((r, c))


def largest_safe_area(lab: list[list[int]]) -> int:
    viruses = find_all(lab, VIRUS)
    best = 0
    for walls in combinations(find_all(lab, EMPTY), NEW_WALLS):
        trial = [line[:] for line in lab]
        for row, col in walls:
            trial[row][col] = WALL
        spread(trial, viruses)
        best = max(best, sum(line.count(EMPTY) for line in trial))
    return best


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    lab = [list(map(int, read().split())) for _ in range(rows)]
    print(largest_safe_area(lab))


main()
