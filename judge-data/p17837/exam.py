"""BOJ 17837: 새로운 게임 2. Simulation with a stack for each cell.

A cell lists its pieces from the bottom up, so a piece and all that it carries are one slice. Each
piece also knows its cell, which must be updated for the carried ones too. O(turns × pieces).

Submit as Python 3 or PyPy3.
"""

import sys

RED, BLUE = 1, 2
STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}  # Right, left, up, down.
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}
LAST_TURN = 1000
FINAL_HEIGHT = 4


class Piece:
    def __init__(self, row: int, col: int, heading: int) -> None:
        self.row = row
        self.col = col
        self.heading = heading

    def ahead(self) -> tuple[int, int]:
        dr, dc = STEPS[self.heading]
        return self.row + dr, self.col + dc


Stacks = list[list[list[Piece]]]


def faces_blue(board: list[list[int]], piece: Piece) -> bool:
    row, col = piece.ahead()
    side = len(board)
    return not (0 <= row < side and 0 <= col < side) or board[row][col] == BLUE


def move(board: list[list[int]], stacks: Stacks, piece: Piece) -> None:
    if faces_blue(board, piece):
        piece.heading = OPPOSITE[piece.heading]
        if faces_blue(board, piece):
            return
    stack = stacks[piece.row][piece.col]
    height = stack.index(piece)
    group = stack[height:]
    del stack[height:]

    row, col = piece.ahead()
    if board[row][col] == RED:
        group.reverse()
    for carried in group:
        carried.row, carried.col = row, col
    stacks[row][col] += group


def final_turn(board: list[list[int]], pieces: list[Piece]) -> int:
    stacks: Stacks = [[[] for _ in line] for line in board]
    for piece in pieces:
        stacks[piece.row][piece.col].append(piece)
    for turn in range(1, LAST_TURN + 1):
        for piece in pieces:
            move(board, stacks, piece)
            if len(stacks[piece.row][piece.col]) >= FINAL_HEIGHT:
                return turn
    return -1


def main() -> None:
    read = sys.stdin.readline
    side, piece_count = map(int, read().split())
    board = [list(map(int, read().split())) for _ in range(side)]
    pieces = []
    for _ in range(piece_count):
        row, col, heading = map(int, read().split())
        pieces.append(Piece(row - 1, col - 1, heading))
    print(final_turn(board, pieces))


main()
