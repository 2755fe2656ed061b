"""BOJ 3190: 뱀. Simulation with a queue.

The body is a queue: the head joins at one end and the tail leaves at the other. The board marks
the body too, so a collision is one look-up. O(size² + seconds).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

EMPTY, APPLE, SNAKE = 0, 1, 2
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # Clockwise: right, down, left, up.


def play(board: list[list[int]], turns: dict[int, str]) -> int:
    """Return the second in which the snake crashes."""
    size = len(board)
    row, col, heading = 0, 0, 0
    board[row][col] = SNAKE
    body = deque([(row, col)])
    second = 0
    while True:
        second += 1
        dr, dc = STEPS[heading]
        row, col = row + dr, col + dc
        if not (0 <= row < size and 0 <= col < size) or board[row][col] == SNAKE:
            return second

        if board[row][col] != APPLE:
            tail_row, tail_col = body.popleft()
            board[tail_row][tail_col] = EMPTY
        board[row][col] = SNAKE
        body.append((row, col))

        if second in turns:
            heading = (heading + (1 if turns[second] == "D" else -1)) % 4


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    board = [[EMPTY] * size for _ in range(size)]
    for _ in range(int(read())):
        row, col = map(int, read().split())
        board[row - 1][col - 1] = APPLE
    turns = {}
    for _ in range(int(read())):
        second, side = read().split()
        turns[int(second)] = side
    print(play(board, turns))


main()
