"""BOJ 1012: 유기농 배추. Flood fill.

Each cabbage that is still in the field starts a new patch, and a flood fill clears that patch.
An explicit stack keeps clear of Python's recursion limit. O(rows × cols) for each test.

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def clear_patch(field: list[list[bool]], row: int, col: int) -> None:
    rows, cols = len(field), len(field[0])
    field[row][col] = False
    stack = [(row, col)]
    while stack:
        row, col = stack.pop()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and field[r][c]:
                field[r][c] = False
                stack.append((r, c))


def count_patches(field: list[list[bool]]) -> int:
    patches = 0
    for row in range(len(field)):
        for col in range(len(field[0])):
            if field[row][col]:
                clear_patch(field, row, col)
                patches += 1
    return patches


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        cols, rows, cabbages = map(int, read().split())  # The width comes first.
        field = [[False] * cols for _ in range(rows)]
        for _ in range(cabbages):
            col, row = map(int, read().split())
            field[row][col] = True
        print(count_patches(field))


main()
