# Digits from 9 down, so that the answer often differs from the stored one.
board = [list(map(int, input().split())) for _ in range(9)]
blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == 0]


def fill(index):
    if index == len(blanks):
        return True
    r, c = blanks[index]
    taken = set(board[r]) | {row[c] for row in board}
    taken |= {board[r // 3 * 3 + i][c // 3 * 3 + j] for i in range(3) for j in range(3)}
    for digit in range(9, 0, -1):
        if digit not in taken:
            board[r][c] = digit
            if fill(index + 1):
                return True
    board[r][c] = 0
    return False


fill(0)
for row in board:
    print(*row)
