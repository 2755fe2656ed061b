"""CodeUp 1515: 생명 게임 1. Simulation.

All cells change together, so count neighbours on the old board and never write to it.
O(rows × cols).

Submit as Python 3: CodeUp lists no PyPy.
"""

import sys

SIDE = 25
DEAD, ALIVE = 0, 1
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def count_neighbours(board: list[list[int]], row: int, col: int) -> int:
    alive = 0
    for dr, dc in AROUND:
        r, c = row + dr, col + dc
        if 0 <= r < SIDE and 0 <= c < SIDE and board[r][c] == ALIVE:
            alive += 1
    return alive


def next_state(board: list[list[int]], row: int, col: int) -> int:
    neighbours = count_neighbours(board, row, col)
    if neighbours == 3 or (neighbours == 2 and board[row][col] == ALIVE):
        return ALIVE
    return DEAD


def main() -> None:
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(SIDE)]
    for row in range(SIDE):
        for col in range(SIDE):
            print(next_state(board, row, col), end=" ")  # After the last of a row too.
        print()


main()
