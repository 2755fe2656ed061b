"""BOJ 12100: 2048 (Easy). Backtracking, simulation.

Try all 4^5 sequences of moves. Only the push to the left is written out: turning the board gives
the other three, and the largest tile does not care which way up it is. O(4^5 × N²).

Submit as Python 3 or PyPy3.
"""

import sys

Board = list[list[int]]

EMPTY = 0
MOVES = 5


def push_left(row: list[int]) -> list[int]:
    tiles = [tile for tile in row if tile != EMPTY]
    pushed = []
    i = 0
    while i < len(tiles):
        if i + 1 < len(tiles) and tiles[i] == tiles[i + 1]:
            pushed.append(tiles[i] * 2)
            i += 2
        else:
            pushed.append(tiles[i])
            i += 1
    return pushed + [EMPTY] * (len(row) - len(pushed))


def turn_clockwise(board: Board) -> Board:
    return [[row[col] for row in reversed(board)] for col in range(len(board))]


def largest_tile(board: Board, moves: int) -> int:
    if moves == 0:
        return max(max(row) for row in board)
    best = 0
    for _ in range(4):
        pushed = [push_left(row) for row in board]
        best = max(best, largest_tile(pushed, moves - 1))
        board = turn_clockwise(board)
    return best


def main() -> None:
    read = sys.stdin.readline
    side = int(read())
    board = [list(map(int, read().split())) for _ in range(side)]
    print(largest_tile(board, MOVES))


main()
