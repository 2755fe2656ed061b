"""BOJ 17143: 낚시왕. Simulation with modular arithmetic.

Swimming cell by cell would take up to 10^9 steps. On a line of n cells a shark is back where it
was, facing the same way, after 2(n - 1) steps, so one remainder gives its place. The sharks move
into a new grid, so that none meets a shark that has yet to move. O(cols × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, 1), 4: (0, -1)}  # Up, down, right, left.

Shark = tuple[int, int, int]  # Its size, and its velocity down and to the right.
Sea = list[list[Shark]]

NO_SHARK = (0, 0, 0)


def catch(sea: Sea, col: int) -> int:
    for line in sea:
        shark = line[col]
        if shark != NO_SHARK:
            line[col] = NO_SHARK
            return shark[0]
    return 0


def swim(place: int, velocity: int, length: int) -> tuple[int, int]:
    """The new place and velocity along a line of `length` cells."""
    lap = 2 * (length - 1)
    place = (place + velocity) % lap
    if place < length:
        return place, velocity
    return lap - place, -velocity


def move_sharks(sea: Sea) -> Sea:
    rows, cols = len(sea), len(sea[0])
    moved = [[NO_SHARK] * cols for _ in range(rows)]
    for row in range(rows):
        for col in range(cols):
            size, down, right = sea[row][col]
            if size == 0:
                continue
            r, down = swim(row, down, rows)
            c, right = swim(col, right, cols)
            if size > moved[r][c][0]:
                moved[r][c] = (size, down, right)
    return moved


def main() -> None:
    read = sys.stdin.readline
    rows, cols, shark_count = map(int, read().split())
    sea = [[NO_SHARK] * cols for _ in range(rows)]
    for _ in range(shark_count):
        row, col, speed, heading, size = map(int, read().split())
        dr, dc = STEPS[heading]
        sea[row - 1][col - 1] = (size, dr * speed, dc * speed)

    caught = 0
    for col in range(cols):
        caught += catch(sea, col)
        sea = move_sharks(sea)
    print(caught)


main()
