"""BOJ 14442: 벽 부수고 이동하기 2. BFS over (cell, walls broken).

A later arrival that has broken fewer walls may be the only one to finish, so each cell has a
visited mark for every count from 0 to K. O(K × rows × cols).

Submit as PyPy3: CPython is too slow.
"""

import sys
from collections import deque

WALL = "1"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shortest_path(maze: list[str], breaks: int) -> int:
    rows, cols = len(maze), len(maze[0])
    # seen[broken][row][col]. There are 11 million marks, so each is only a byte.
    seen = [[bytearray(cols) for _ in range(rows)] for _ in range(breaks + 1)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, length = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            return length
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols:
                now_broken = broken + 1 if maze[r][c] == WALL else broken
                if now_broken <= breaks and not seen[now_broken][r][c]:
                    seen[now_broken][r][c] = True
                    queue.append((r, c, now_broken, length + 1))
    return -1


def main() -> None:
    read = sys.stdin.readline
    rows, _, breaks = map(int, read().split())
    maze = [read().strip() for _ in range(rows)]
    print(shortest_path(maze, breaks))


main()
