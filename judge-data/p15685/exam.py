"""BOJ 15685: 드래곤 커브. Simulation.

Keep a curve as its list of directions. The next generation goes through that list backwards, with
each direction turned by one. Mark the points, then count the squares. O(N × 2^g + 100²).

Submit as Python 3 or PyPy3.
"""

import sys

SIDE = 100  # In squares; there are 101 points to a side.
STEPS = [(1, 0), (0, -1), (-1, 0), (0, 1)]  # As (x, y): right, up, left, down.


def dragon_curve(first: int, generation: int) -> list[int]:
    directions = [first]
    for _ in range(generation):
        directions += [(direction + 1) % 4 for direction in reversed(directions)]
    return directions


def draw(marked: list[list[bool]], x: int, y: int, directions: list[int]) -> None:
    marked[y][x] = True
    for direction in directions:
        dx, dy = STEPS[direction]
        x, y = x + dx, y + dy
        marked[y][x] = True


def count_squares(marked: list[list[bool]]) -> int:
    return sum(
        marked[y][x] and marked[y][x + 1] and marked[y + 1][x] and marked[y + 1][x + 1]
        for y in range(SIDE)
        for x in range(SIDE)
    )


def main() -> None:
    read = sys.stdin.readline
    marked = [[False] * (SIDE + 1) for _ in range(SIDE + 1)]
    for _ in range(int(read())):
        x, y, first, generation = map(int, read().split())
        draw(marked, x, y, dragon_curve(first, generation))
    print(count_squares(marked))


main()
