"""CodeUp 6097: 설탕과자 뽑기. Simulation on a two-dimensional list.

Walk along each bar and set its cells to 1, whatever they held: bars may overlap.

Submit as Python 3: CodeUp lists no PyPy.
"""

STEPS = [(0, 1), (1, 0)]  # Direction 0 is right, and 1 is down.


def lay_bar(board: list[list[int]], length: int, direction: int, row: int, col: int) -> None:
    dr, dc = STEPS[direction]
    for step in range(length):
        board[row + step * dr][col + step * dc] = 1


def main() -> None:
    rows, cols = map(int, input().split())
    board = [[0] * cols for _ in range(rows)]
    for _ in range(int(input())):
        length, direction, row, col = map(int, input().split())
        lay_bar(board, length, direction, row - 1, col - 1)
    for line in board:
        print(*line)


main()
