from collections import deque

n, low, high = map(int, input().split())
people = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]


def find_union(row, col, seen):
    seen[row][col] = True
    union = [(row, col)]
    queue = deque(union)
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < n and not seen[nr][nc]:
                if low <= abs(people[r][c] - people[nr][nc]) <= high:
                    seen[nr][nc] = True
                    queue.append((nr, nc))
                    union.append((nr, nc))
    return union


days = 0
while True:
    seen = [[False] * n for _ in range(n)]
    moved = False
    for row in range(n):
        for col in range(n):
            if not seen[row][col]:
                union = find_union(row, col, seen)
                if len(union) > 1:
                    moved = True
                    share = sum(people[r][c] for r, c in union) // len(union)
                    for r, c in union:
                        people[r][c] = share
    if not moved:
        break
    days += 1
print(days)
