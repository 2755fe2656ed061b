"""BOJ 14500: 테트로미노. Brute force.

Turn and mirror the five shapes to get all 19, and lay each at every place where it fits.
O(19 × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

Shape = list[tuple[int, int]]

SHAPES = [
    [(0, 0), (0, 1), (0, 2), (0, 3)],  # I
    [(0, 0), (0, 1), (1, 0), (1, 1)],  # O
    [(0, 0), (1, 0), (2, 0), (2, 1)],  # L
    [(0, 0), (1, 0), (1, 1), (2, 1)],  # S
    [(0, 0), (0, 1), (0, 2), (1, 1)],  # T
]


def move_to_corner(shape: Shape) -> Shape:
    top = min(row for row, _ in shape)
    left = min(col for _, col in shape)
    return sorted((row - top, col - left) for row, col in shape)


def all_orientations() -> list[Shape]:
    found = []
    for shape in SHAPES:
        for _ in range(4):
            shape = move_to_corner([(col, -row) for row, col in shape])
            mirrored = move_to_corner([(row, -col) for row, col in shape])
            for orientation in (shape, mirrored):
                if orientation not in found:
                    found.append(orientation)
    return found


def best_sum(grid: list[list[int]], shape: Shape) -> int:
    height = max(row for row, _ in shape) + 1
    width = max(col for _, col in shape) + 1
    best = 0
    for top in range(len(grid) - height + 1):
        for left in range(len(grid[0]) - width + 1):
            total = 0
            for row, col in shape:
                total += grid[top + row][left + col]
            best = max(best, total)
    return best


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    grid = [list(map(int, read().split())) for _ in range(rows)]
    print(max(best_sum(grid, shape) for shape in all_orientations()))


main()
