"""BOJ 20057: 마법사 상어와 토네이도. Simulation.

The pattern is written once, as steps ahead and steps to the side, so it serves all four headings.
What is lost is the sand at the start less the sand at the end. O(size²).

Submit as Python 3 or PyPy3.
"""

import sys

HEADINGS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # Left, down, right, up.
# Steps ahead, steps to the side, percent.
SHARES = [
    (-1, -1, 1),
    (-1, 1, 1),
    (0, -2, 2),
    (0, 2, 2),
    (0, -1, 7),
    (0, 1, 7),
    (1, -1, 10),
    (1, 1, 10),
    (2, 0, 5),
]


def drop(sand: list[list[int]], row: int, col: int, amount: int) -> None:
    if 0 <= row < len(sand) and 0 <= col < len(sand):
        sand[row][col] += amount


def scatter(sand: list[list[int]], row: int, col: int, down: int, right: int) -> None:
    amount = rest = sand[row][col]
    sand[row][col] = 0
    for ahead, side, percent in SHARES:
        share = amount * percent // 100
        drop(sand, row + ahead * down + side * right, col + ahead * right + side * down, share)
        rest -= share
    drop(sand, row + down, col + right, rest)


def run_tornado(sand: list[list[int]]) -> None:
    row = col = len(sand) // 2
    leg = 0
    while True:
        down, right = HEADINGS[leg % 4]
        for _ in range(leg // 2 + 1):
            row, col = row + down, col + right
            scatter(sand, row, col, down, right)
            if (row, col) == (0, 0):
                return
        leg += 1


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    sand = [list(map(int, read().split())) for _ in range(size)]
    before = sum(map(sum, sand))
    run_tornado(sand)
    print(before - sum(map(sum, sand)))


main()
