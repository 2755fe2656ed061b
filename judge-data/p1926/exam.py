"""BOJ 1926: 그림. Flood fill.

Each painted cell that is left starts a new picture, and a flood fill erases and measures it.
A picture can have 250,000 cells, too many for recursion, so the fill keeps its own stack.
O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

BLANK, PAINTED = 0, 1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def erase_picture(sheet: list[list[int]], row: int, col: int) -> int:
    """Erase the picture of this cell, and return its area."""
    rows, cols = len(sheet), len(sheet[0])
    sheet[row][col] = BLANK
    stack = [(row, col)]
    area = 0
    while stack:
        row, col = stack.pop()
        area += 1
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and sheet[r][c] == PAINTED:
                sheet[r][c] = BLANK
                stack.append((r, c))
    return area


def main() -> None:
    read = sys.stdin.readline
    rows, cols = map(int, read().split())
    sheet = [list(map(int, read().split())) for _ in range(rows)]

    areas = []
    for row in range(rows):
        for col in range(cols):
            if sheet[row][col] == PAINTED:
                areas.append(erase_picture(sheet, row, col))

    print(len(areas))
    print(max(areas, default=0))


main()
