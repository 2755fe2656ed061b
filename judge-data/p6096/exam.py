"""CodeUp 6096: 바둑알 십자 뒤집기. Simulation on a two-dimensional list.

For each point, invert its row and then its column. The point itself is inverted twice, so it keeps
its value.

Submit as Python 3: CodeUp lists no PyPy.
"""

SIDE = 19


def flip_cross(board: list[list[int]], row: int, col: int) -> None:
    for c in range(SIDE):
        board[row][c] = 1 - board[row][c]
    for r in range(SIDE):
        board[r][col] = 1 - board[r][col]


def main() -> None:
    board = [list(map(int, input().split())) for _ in range(SIDE)]
    for _ in range(int(input())):
        row, col = map(int, input().split())
        flip_cross(board, row - 1, col - 1)
    for line in board:
        print(*line)


main()
