box = [input().split() for _ in range(10)]
cell = (1, 1)
while cell:
    r, c = cell
    ways = [] if box[r][c] == "2" else [(r, c + 1), (r + 1, c)]
    box[r][c] = "9"
    cell = next(((r, c) for r, c in ways if box[r][c] != "1"), None)
for row in box:
    print(*row)
