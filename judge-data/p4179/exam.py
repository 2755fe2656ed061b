"""BOJ 4179: 불! Two BFS searches, a level at a time.

Each minute the fire takes one step and then Jihun takes one, on the same map, so he cannot enter
a cell that has just caught fire. The fire need not enter a cell where he has been: from there he
is ahead of it everywhere. O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

FLOOR, JIHUN, FIRE = ".", "J", "F"
TRAPPED = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

Cells = list[tuple[int, int]]


def find_all(maze: list[str], wanted: str) -> Cells:
    return [(r, c) for r, line in enumerate(maze) for c, cell in enumerate(line) if cell == wanted]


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


def escape_time(maze: list[str]) -> int:
    rows, cols = len(maze), len(maze[0])
    free = [[cell == FLOOR for cell in line] for line in maze]
    fire, jihun = find_all(maze, FIRE), find_all(maze, JIHUN)
    minutes = 0
    while jihun:
        minutes += 1
        for row, col in jihun:
            if row == 0 or row == rows - 1 or col == 0 or col == cols - 1:
                return minutes
        fire = advance(free, fire)
        jihun = advance(free, jihun)
    return TRAPPED


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    minutes = escape_time([read().strip() for _ in range(rows)])
    print("IMPOSSIBLE" if minutes == TRAPPED else minutes)


main()
