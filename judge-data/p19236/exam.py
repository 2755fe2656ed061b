"""BOJ 19236: 청소년 상어. Backtracking with simulation.

The fish have no choice and the shark has at most three, so try them all with DFS. Each branch works
on its own copy of the grid, which is simpler than undoing the moves of sixteen fish.

Submit as Python 3 or PyPy3.
"""

import sys

SIDE = 4
STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]  # Anticlockwise.

Cell = tuple[int, int]
Sea = dict[Cell, tuple[int, int]]  # The number and heading of the fish, for each cell that has one.


def ahead(cell: Cell, heading: int, distance: int) -> Cell:
    dr, dc = STEPS[heading]
    return cell[0] + dr * distance, cell[1] + dc * distance


def is_open(cell: Cell, shark: Cell) -> bool:
    return 0 <= cell[0] < SIDE and 0 <= cell[1] < SIDE and cell != shark


def move_fish(sea: Sea, shark: Cell) -> None:
    for number, heading in sorted(sea.values()):
        cell = next(cell for cell in sea if sea[cell][0] == number)  # It may have been swapped.
        while not is_open(ahead(cell, heading, 1), shark):
            heading = (heading + 1) % len(STEPS)
        target = ahead(cell, heading, 1)
        if target in sea:
            sea[cell] = sea[target]
        else:
            del sea[cell]
        sea[target] = (number, heading)


def best_hunt(sea: Sea, shark: Cell) -> int:
    """The most that the shark can eat, starting with the fish in its cell."""
    sea = sea.copy()
    eaten, heading = sea.pop(shark)
    move_fish(sea, shark)
    best = 0
    for distance in range(1, SIDE):
        prey = ahead(shark, heading, distance)
        if prey in sea:
            best = max(best, best_hunt(sea, prey))
    return eaten + best


def main() -> None:
    sea = {}
    for row in range(SIDE):
        values = list(map(int, sys.stdin.readline().split()))
        for col in range(SIDE):
            sea[row, col] = (values[2 * col], values[2 * col + 1] - 1)
    print(best_hunt(sea, (0, 0)))


main()
