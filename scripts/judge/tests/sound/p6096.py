board = [list(map(int, input().split())) for _ in range(19)]
rows, cols = zip(*(map(int, input().split()) for _ in range(int(input()))))
for r, row in enumerate(board, 1):
    print(*((cell + rows.count(r) + cols.count(c)) % 2 for c, cell in enumerate(row, 1)))
