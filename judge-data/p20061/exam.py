"""BOJ 20061: 모노미노도미노 2. Simulation.

Transposed, the blue board works just like the green one, so one set of functions serves both. A
board is a list of rows from the top: delete a row and insert an empty one at the top, and all that
was above it has moved down. O(blocks).

Submit as Python 3 or PyPy3.
"""

import sys

ROWS, COLS, PALE_ROWS = 6, 4, 2
SIZES = {1: (1, 1), 2: (1, 2), 3: (2, 1)}  # The height and width of each type.

Board = list[list[bool]]


def drop(board: Board, col: int, height: int, width: int) -> None:
    below = PALE_ROWS
    while below < ROWS and not any(board[below][col : col + width]):
        below += 1
    for r in range(below - height, below):
        for c in range(col, col + width):
            board[r][c] = True


def remove_row(board: Board, row: int) -> None:
    del board[row]
    board.insert(0, [False] * COLS)


def clear_full_rows(board: Board) -> int:
    points = 0
    for row in range(ROWS):  # From the top, so that no row moves before it is looked at.
        if all(board[row]):
            remove_row(board, row)
            points += 1
    return points


def empty_pale_rows(board: Board) -> None:
    while any(board[PALE_ROWS - 1]):
        remove_row(board, ROWS - 1)


def play(board: Board, col: int, height: int, width: int) -> int:
    drop(board, col, height, width)
    points = clear_full_rows(board)
    empty_pale_rows(board)
    return points


def main() -> None:
    read = sys.stdin.readline
    green = [[False] * COLS for _ in range(ROWS)]
    blue = [[False] * COLS for _ in range(ROWS)]
    points = 0
    for _ in range(int(read())):
        kind, row, col = map(int, read().split())
        height, width = SIZES[kind]
        points += play(green, col, height, width)
        points += play(blue, row, width, height)
    print(points)
    print(sum(sum(line) for line in green + blue))


main()
