"""BOJ 2583: 영역 구하기. Flood fill, then sorting.

Paint the rectangles on a grid, and measure what stays bare with flood fills. Using y as the row
turns the sheet upside down, which changes no area. O(rectangles × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def cover_region(bare: list[list[bool]], row: int, col: int) -> int:
    """Cover the region of this cell, and return its area."""
    rows, cols = len(bare), len(bare[0])
    bare[row][col] = False
    stack = [(row, col)]
    area = 0
    while stack:
        row, col = stack.pop()
        area += 1
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and bare[r][c]:
                bare[r][c] = False
                stack.append((r, c))
    return area


def main() -> None:
    read = sys.stdin.readline
    rows, cols, rectangles = map(int, read().split())
    bare = [[True] * cols for _ in range(rows)]
    for _ in range(rectangles):
        x1, y1, x2, y2 = map(int, read().split())
        for row in range(y1, y2):  # Corners, not cells: row y2 and column x2 are not covered.
            for col in range(x1, x2):
                bare[row][col] = False

    areas = []
    for row in range(rows):
        for col in range(cols):
            if bare[row][col]:
                areas.append(cover_region(bare, row, col))

    print(len(areas))
    print(*sorted(areas))


main()
