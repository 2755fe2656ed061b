"""BOJ 17070: 파이프 옮기기 1. Dynamic programming.

For each cell, count the ways for the head to arrive there horizontally, vertically and
diagonally. The pipe moves only right and down, so those counts follow from cells that come
earlier in reading order. O(size²), where listing the ways one by one takes millions of steps.

Submit as Python 3 or PyPy3.
"""

import sys

WALL = 1


def count_ways(house: list[list[int]]) -> int:
    size = len(house)
    horizontal = [[0] * size for _ in range(size)]
    vertical = [[0] * size for _ in range(size)]
    diagonal = [[0] * size for _ in range(size)]
    horizontal[0][1] = 1
    for row in range(size):
        for col in range(2, size):  # The first push already takes the head to column 2.
            if house[row][col] == WALL:
                continue
            up, left = row - 1, col - 1
            horizontal[row][col] = horizontal[row][left] + diagonal[row][left]
            if row == 0:
                continue
            vertical[row][col] = vertical[up][col] + diagonal[up][col]
            if house[up][col] != WALL and house[row][left] != WALL:
                diagonal[row][col] = horizontal[up][left] + vertical[up][left] + diagonal[up][left]
    return horizontal[-1][-1] + vertical[-1][-1] + diagonal[-1][-1]


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    print(count_ways([list(map(int, read().split())) for _ in range(size)]))


main()
