"""BOJ 2573: 빙산. Simulation and flood fill.

Each year, work out every loss before applying any. The ice has split when a flood fill from one
of its cells misses another. A list of the ice saves looking at the whole sea every year.
O(years × ice).

Submit as Python 3 or PyPy3.
"""

import sys

WATER = 0
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

Cells = list[tuple[int, int]]


def water_around(heights: list[list[int]], row: int, col: int) -> int:
    sides = 0
    for dr, dc in STEPS:  # The border is water, so ice has all four neighbours.
        if heights[row + dr][col + dc] == WATER:
            sides += 1
    return sides


def melt(heights: list[list[int]], ice: Cells) -> Cells:
    """Let one year pass, and return the ice that is left."""
    losses = [water_around(heights, row, col) for row, col in ice]
    for (row, col), loss in zip(ice, losses):
        heights[row][col] = max(WATER, heights[row][col] - loss)
    return [(row, col) for row, col in ice if heights[row][col] != WATER]


def piece_size(heights: list[list[int]], row: int, col: int) -> int:
    seen = [bytearray(len(line)) for line in heights]
    seen[row][col] = True
    stack = [(row, col)]
    size = 0
    while stack:
        row, col = stack.pop()
        size += 1
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if heights[r][c] != WATER and not seen[r][c]:
                seen[r][c] = True
                stack.append((r, c))
    return size


def years_to_split(heights: list[list[int]]) -> int:
    rows, cols = len(heights), len(heights[0])
    ice = [(r, c) for r in range(rows) for c in range(cols) if heights[r][c] != WATER]
    years = 0
    while ice:
        if piece_size(heights, *ice[0]) < len(ice):
            return years
        ice = melt(heights, ice)
        years += 1
    return 0


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    print(years_to_split([list(map(int, read().split())) for _ in range(rows)]))


main()
