"""BOJ 5427: 불. Two BFS searches, a level at a time.

Each second the fire takes one step and then the man takes one, on the same map, so he cannot enter
a cell that has just caught fire. The fire need not enter a cell where he has been: from there he
is ahead of it everywhere. O(rows × cols) for each test.

Submit as Python 3 or PyPy3.
"""

import sys

FLOOR, MAN, FIRE = ".", "@", "*"
TRAPPED = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

Cells = list[tuple[int, int]]


def find_all(building: list[str], wanted: str) -> Cells:
    return [
        (r, c) for r, line in enumerate(building) for c, cell in enumerate(line) if cell == wanted
    ]


def advance(free: list[list[bool]], front: Cells) -> Cells:
    """Take the free cells next to the front. They are the new front."""
    rows, cols = len(free), len(free[0])
    taken = []
    for row, col in front:
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and free[r][c]:
                free[r][c] = False
                taken.append((r, c))
    return taken


def escape_time(building: list[str]) -> int:
    rows, cols = len(building), len(building[0])
    free = [[cell == FLOOR for cell in line] for line in building]
    fire, man = find_all(building, FIRE), find_all(building, MAN)
    seconds = 0
    while man:
        seconds += 1
        for row, col in man:
            if row == 0 or row == rows - 1 or col == 0 or col == cols - 1:
                return seconds
        fire = advance(free, fire)
        man = advance(free, man)
    return TRAPPED


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        _, rows = map(int, read().split())  # The width comes first.
        seconds = escape_time([read().strip() for _ in range(rows)])
        print("IMPOSSIBLE" if seconds == TRAPPED else seconds)


main()
