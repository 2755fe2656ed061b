"""BOJ 9663: N-Queen. Backtracking.

Each row holds one queen, so place them row by row. Three tables say at once whether a column or
a diagonal is taken: row + col is the same all along a rising diagonal, and row - col along a
falling one. O(N!) at most; N = 14 takes 27 million calls.

Submit as PyPy3: CPython is too slow.
"""


def count_placements(size: int) -> int:
    column = [False] * size
    rising = [False] * (2 * size - 1)
    falling = [False] * (2 * size - 1)

    def place_from(row: int) -> int:
        if row == size:
            return 1
        ways = 0
        for col in range(size):
            up, down = row + col, row - col + size - 1
            if not (column[col] or rising[up] or falling[down]):
                column[col] = rising[up] = falling[down] = True
                ways += place_from(row + 1)
                column[col] = rising[up] = falling[down] = False
        return ways

    return place_from(0)


def main() -> None:
    print(count_placements(int(input())))


main()
