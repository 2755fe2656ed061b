"""BOJ 19235: 모노미노도미노. Simulation.

Transposed, the blue board works just like the green one. Only a flat domino has to fall as one
piece, so its halves get marks of their own; an upright one falls just as two single tiles would.
Let the blocks fall lowest first, and one pass settles them all. O(blocks).

Submit as Python 3 or PyPy3.
"""

import sys

ROWS, COLS, PALE_ROWS = 6, 4, 2
EMPTY, SINGLE, LEFT_HALF, RIGHT_HALF = 0, 1, 2, 3
SIZES = {1: (1, 1), 2: (1, 2), 3: (2, 1)}  # The height and width of each type.

Board = list[list[int]]


def drop(board: Board, row: int, col: int, width: int) -> None:
    """Lets a single tile or a flat domino fall from `row`, and puts it where it stops."""
    while row + 1 < ROWS and board[row + 1][col] == board[row + 1][col + width - 1] == EMPTY:
        row += 1
    if width == 1:
        board[row][col] = SINGLE
    else:
        board[row][col], board[row][col + 1] = LEFT_HALF, RIGHT_HALF


def clear_full_rows(board: Board) -> int:
    points = 0
    for row in range(ROWS):
        if EMPTY not in board[row]:
            board[row] = [EMPTY] * COLS
            points += 1
    return points


def settle(board: Board) -> None:
    for row in reversed(range(ROWS)):
        lifted, board[row] = board[row], [EMPTY] * COLS
        for col in range(COLS):
            if lifted[col] == SINGLE:
                drop(board, row, col, 1)
            elif lifted[col] == LEFT_HALF:
                drop(board, row, col, 2)


def empty_pale_rows(board: Board) -> None:
    while any(board[PALE_ROWS - 1]):
        board.pop()
        board.insert(0, [EMPTY] * COLS)


def play(board: Board, col: int, height: int, width: int) -> int:
    for _ in range(height):
        drop(board, 0, col, width)
    points = 0
    while cleared := clear_full_rows(board):
        points += cleared
        settle(board)
    empty_pale_rows(board)
    return points


def main() -> None:
    read = sys.stdin.readline
    green = [[EMPTY] * COLS for _ in range(ROWS)]
    blue = [[EMPTY] * COLS for _ in range(ROWS)]
    points = 0
    for _ in range(int(read())):
        kind, row, col = map(int, read().split())
        height, width = SIZES[kind]
        points += play(green, col, height, width)
        points += play(blue, row, width, height)
    print(points)
    print(sum(COLS - line.count(EMPTY) for line in green + blue))


main()
