"""BOJ 14499: 주사위 굴리기. Simulation.

Keep the die's values by where they face now. A roll moves four of them round. O(K).

Submit as Python 3 or PyPy3.
"""

import sys

EAST, WEST, NORTH, SOUTH = 1, 2, 3, 4
TOP, BOTTOM = 0, 5  # With the four directions, these index the die's faces.
STEPS = {EAST: (0, 1), WEST: (0, -1), NORTH: (-1, 0), SOUTH: (1, 0)}
OPPOSITE = {EAST: WEST, WEST: EAST, NORTH: SOUTH, SOUTH: NORTH}


def roll(die: list[int], ahead: int) -> None:
    behind = OPPOSITE[ahead]
    die[ahead], die[BOTTOM], die[behind], die[TOP] = die[TOP], die[ahead], die[BOTTOM], die[behind]


def copy_number(die: list[int], board: list[list[int]], row: int, col: int) -> None:
    if board[row][col] == 0:
        board[row][col] = die[BOTTOM]
    else:
        die[BOTTOM] = board[row][col]
        board[row][col] = 0


def main() -> None:
    read = sys.stdin.readline
    rows, cols, row, col, _ = map(int, read().split())  # x is the row.
    board = [list(map(int, read().split())) for _ in range(rows)]
    die = [0] * 6
    for command in map(int, read().split()):
        down, right = STEPS[command]
        if 0 <= row + down < rows and 0 <= col + right < cols:
            row, col = row + down, col + right
            roll(die, command)
            copy_number(die, board, row, col)
            print(die[TOP])


main()
