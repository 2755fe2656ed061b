"""BOJ 2667: 단지번호붙이기. Flood fill, then sorting.

Each house that is still on the map starts a new estate. A flood fill takes that estate off the
map and counts its houses. O(size²), and a sort of the sizes.

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def take_estate(houses: list[list[bool]], row: int, col: int) -> int:
    """Remove the estate of this house, and return its size."""
    size = len(houses)
    houses[row][col] = False
    stack = [(row, col)]
    taken = 0
    while stack:
        row, col = stack.pop()
        taken += 1
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < size and 0 <= c < size and houses[r][c]:
                houses[r][c] = False
                stack.append((r, c))
    return taken


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    houses = [[digit == "1" for digit in read().strip()] for _ in range(size)]

    estates = []
    for row in range(size):
        for col in range(size):
            if houses[row][col]:
                estates.append(take_estate(houses, row, col))

    print(len(estates))
    for estate in sorted(estates):
        print(estate)


main()
