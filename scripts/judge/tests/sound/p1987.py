# The usual accepted answer in Python: a set of (row, column, letters so far).
rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]


def longest():
    best = 1
    walks = {(0, 0, board[0][0])}
    while walks:
        r, c, word = walks.pop()
        best = max(best, len(word))
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and board[nr][nc] not in word:
                walks.add((nr, nc, word + board[nr][nc]))
    return best


print(longest())
