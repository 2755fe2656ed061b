from collections import deque

rows, cols = map(int, input().split())
sheet = [list(map(int, input().split())) for _ in range(rows)]
hours = 0
while any(1 in row for row in sheet):
    touches = [[0] * cols for _ in range(rows)]
    touches[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols:
                if not sheet[nr][nc] and not touches[nr][nc]:
                    queue.append((nr, nc))
                touches[nr][nc] += 1
    sheet = [[int(cell and sides < 2) for cell, sides in zip(*pair)] for pair in zip(sheet, touches)]
    hours += 1
print(hours)
