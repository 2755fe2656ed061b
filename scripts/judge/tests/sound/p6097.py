rows, cols = map(int, input().split())
board = [[0] * cols for _ in range(rows)]
for _ in range(int(input())):
    length, down, r, c = map(int, input().split())
    for step in range(length):
        board[r - 1 + step * down][c - 1 + step * (1 - down)] = 1
for row in board:
    print(*row)
