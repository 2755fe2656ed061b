"""BOJ 11559: Puyo Puyo. Simulation, with flood fill by BFS.

In each round, pop every group of four or more, and only then let the rest fall. A round is one
chain, however many groups pop in it. O(chains × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

ROWS, COLS = 12, 6
EMPTY = "."
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find_group(
    field: list[list[str]], seen: list[list[bool]], row: int, col: int
) -> list[tuple[int, int]]:
    colour = field[row][col]
    seen[row][col] = True
    group = []
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        group.append((row, col))
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < ROWS and 0 <= c < COLS and not seen[r][c] and field[r][c] == colour:
                seen[r][c] = True
                queue.append((r, c))
    return group


def pop_groups(field: list[list[str]]) -> bool:
    """Removes every group of four or more, and says whether there was one."""
    seen = [[False] * COLS for _ in range(ROWS)]
    popped = False
    for row in range(ROWS):
        for col in range(COLS):
            if field[row][col] == EMPTY or seen[row][col]:
                continue
            group = find_group(field, seen, row, col)
            if len(group) >= 4:
                popped = True
                for r, c in group:
                    field[r][c] = EMPTY
    return popped


def fall(field: list[list[str]]) -> None:
    for col in range(COLS):
        puyos = [field[row][col] for row in range(ROWS) if field[row][col] != EMPTY]
        column = [EMPTY] * (ROWS - len(puyos)) + puyos
        for row in range(ROWS):
            field[row][col] = column[row]


def main() -> None:
    field = [list(sys.stdin.readline().strip()) for _ in range(ROWS)]
    chains = 0
    while pop_groups(field):
        fall(field)
        chains += 1
    print(chains)


main()
