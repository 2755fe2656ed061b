import sys

sys.setrecursionlimit(100_000)
n = int(input())
picture = [input() for _ in range(n)]


def regions(rows):
    cells = [list(row) for row in rows]

    def erase(r, c, colour):
        cells[r][c] = None
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and cells[nr][nc] == colour:
                erase(nr, nc, colour)

    count = 0
    for r in range(n):
        for c in range(n):
            if cells[r][c]:
                erase(r, c, cells[r][c])
                count += 1
    return count


print(regions(picture), regions(row.replace("G", "R") for row in picture))
