"""CodeUp 6095: 바둑판에 흰 돌 놓기. A two-dimensional list.

Start from a board of zeros, and set one cell for each stone.

Submit as Python 3: CodeUp lists no PyPy.
"""

SIDE = 19


def main() -> None:
    # [[0] * SIDE] * SIDE would be one row, shared 19 times.
    board = [[0] * SIDE for _ in range(SIDE)]
    for _ in range(int(input())):
        row, col = map(int, input().split())
        board[row - 1][col - 1] = 1
    for line in board:
        print(*line)


main()
