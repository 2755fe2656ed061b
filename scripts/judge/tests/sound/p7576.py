import sys
from collections import deque


def days(rows, cols, box):
    queue = deque((r, c) for r in range(rows) for c in range(cols) if box[r][c] == 1)
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and box[nr][nc] == 0:
                box[nr][nc] = box[r][c] + 1
                queue.append((nr, nc))
    return -1 if any(0 in row for row in box) else max(map(max, box)) - 1


width, height = map(int, sys.stdin.readline().split())
print(days(height, width, [list(map(int, line.split())) for line in sys.stdin]))
