"""BOJ 17140: 이차원 배열과 연산. Simulation with counting and sorting.

Write the operation for rows only: to rewrite the columns, transpose, rewrite the rows and
transpose back. O(seconds × cells × log(side)).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import Counter

LAST_SECOND = 100
LONGEST_LINE = 100

Array = list[list[int]]


def rewrite(line: list[int]) -> list[int]:
    counts = Counter(value for value in line if value != 0)
    rewritten = []
    for count, value in sorted((count, value) for value, count in counts.items()):
        rewritten += [value, count]
    return rewritten[:LONGEST_LINE]


def rewrite_rows(array: Array) -> Array:
    rows = [rewrite(row) for row in array]
    width = max(len(row) for row in rows)
    return [row + [0] * (width - len(row)) for row in rows]


def transpose(array: Array) -> Array:
    return [list(column) for column in zip(*array)]


def first_second(array: Array, row: int, col: int, wanted: int) -> int:
    for second in range(LAST_SECOND + 1):
        rows, cols = len(array), len(array[0])
        if row < rows and col < cols and array[row][col] == wanted:
            return second
        if rows >= cols:
            array = rewrite_rows(array)
        else:
            array = transpose(rewrite_rows(transpose(array)))
    return -1


def main() -> None:
    read = sys.stdin.readline
    row, col, wanted = map(int, read().split())
    array = [list(map(int, read().split())) for _ in range(3)]
    print(first_second(array, row - 1, col - 1, wanted))


main()
