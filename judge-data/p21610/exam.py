"""BOJ 21610: 마법사 상어와 비바라기. Simulation.

Finish each step for all clouds before the next. The cells that were rained on are marked in a grid:
searching the list of clouds for every cell would be too slow. O(commands × size²).

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]

Cell = tuple[int, int]


def move_clouds(clouds: list[Cell], direction: int, distance: int, size: int) -> list[Cell]:
    down, right = STEPS[direction - 1]
    return [((r + down * distance) % size, (c + right * distance) % size) for r, c in clouds]


def rain(water: list[list[int]], clouds: list[Cell]) -> None:
    for row, col in clouds:
        water[row][col] += 1


def copy_water(water: list[list[int]], rained_on: list[Cell]) -> None:
    for row, col in rained_on:
        for down, right in DIAGONALS:
            r, c = row + down, col + right
            if 0 <= r < len(water) and 0 <= c < len(water) and water[r][c] > 0:
                water[row][col] += 1


def form_clouds(water: list[list[int]], rained_on: list[Cell]) -> list[Cell]:
    size = len(water)
    barred = [[False] * size for _ in range(size)]
    for row, col in rained_on:
        barred[row][col] = True
    clouds = []
    for row in range(size):
        for col in range(size):
            if water[row][col] >= 2 and not barred[row][col]:
                water[row][col] -= 2
                clouds.append((row, col))
    return clouds


def main() -> None:
    read = sys.stdin.readline
    size, commands = map(int, read().split())
    water = [list(map(int, read().split())) for _ in range(size)]
    clouds = [(size - 2, 0), (size - 2, 1), (size - 1, 0), (size - 1, 1)]
    for _ in range(commands):
        direction, distance = map(int, read().split())
        clouds = move_clouds(clouds, direction, distance, size)
        rain(water, clouds)
        copy_water(water, clouds)
        clouds = form_clouds(water, clouds)
    print(sum(map(sum, water)))


main()
