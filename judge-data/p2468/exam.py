"""BOJ 2468: 안전 영역. Flood fill at every water level.

Try each level from 0, when nothing is under water, to just below the highest cell, and count
the dry areas with flood fills. O(levels × size²).

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def clear_area(dry: list[list[bool]], row: int, col: int) -> None:
    size = len(dry)
    dry[row][col] = False
    stack = [(row, col)]
    while stack:
        row, col = stack.pop()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < size and 0 <= c < size and dry[r][c]:
                dry[r][c] = False
                stack.append((r, c))


def count_safe_areas(heights: list[list[int]], level: int) -> int:
    dry = [[height > level for height in line] for line in heights]
    areas = 0
    for row in range(len(dry)):
        for col in range(len(dry)):
            if dry[row][col]:
                clear_area(dry, row, col)
                areas += 1
    return areas


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    heights = [list(map(int, read().split())) for _ in range(size)]
    highest = max(max(line) for line in heights)
    print(max(count_safe_areas(heights, level) for level in range(highest)))


main()
