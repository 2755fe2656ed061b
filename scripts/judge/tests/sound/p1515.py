alive = {(r, c) for r in range(25) for c, cell in enumerate(input().split()) if cell == "1"}
for r in range(25):
    for c in range(25):
        block = sum((r + i, c + j) in alive for i in (-1, 0, 1) for j in (-1, 0, 1))
        print(int(block == 3 or block == 4 and (r, c) in alive), end=" ")
    print()
