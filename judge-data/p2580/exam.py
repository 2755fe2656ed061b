"""BOJ 2580: 스도쿠. Backtracking.

Fill the blanks in reading order, and take a digit back if the rest cannot be filled. Three tables
say at once whether a row, a column or a box has a digit; scanning the board for it is too slow.
The problem promises that this search ends within ten million calls.

Submit as Python 3 or PyPy3.
"""

import sys

BLANK = 0


def solve(board: list[list[int]]) -> None:
    in_row = [[False] * 10 for _ in range(9)]
    in_col = [[False] * 10 for _ in range(9)]
    in_box = [[False] * 10 for _ in range(9)]

    def mark(row: int, col: int, digit: int, present: bool) -> None:
        in_row[row][digit] = present
        in_col[col][digit] = present
        in_box[row // 3 * 3 + col // 3][digit] = present

    blanks = []
    for row in range(9):
        for col in range(9):
            if board[row][col] == BLANK:
                blanks.append((row, col))
            else:
                mark(row, col, board[row][col], True)

    def fill(index: int) -> bool:
        """Fills the blanks from this one on, and says whether that worked."""
        if index == len(blanks):
            return True
        row, col = blanks[index]
        box = row // 3 * 3 + col // 3
        for digit in range(1, 10):
            if in_row[row][digit] or in_col[col][digit] or in_box[box][digit]:
                continue
            board[row][col] = digit
            mark(row, col, digit, True)
            if fill(index + 1):
                return True  # One solution is enough.
            mark(row, col, digit, False)
        return False

    fill(0)


def main() -> None:
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(9)]
    solve(board)
    for row in board:
        print(*row)


main()
