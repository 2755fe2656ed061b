"""BOJ 2206: 벽 부수고 이동하기. BFS over (cell, walls broken).

Reaching a cell with the break still in hand is not the same as reaching it without, so each cell
has two visited marks. O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

WALL = "1"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shortest_path(maze: list[str]) -> int:
    rows, cols = len(maze), len(maze[0])
    # seen[broken][row][col]. A small list for each cell would take far more memory.
    seen = [[bytearray(cols) for _ in range(rows)] for _ in range(2)]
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
                if now_broken <= 1 and not seen[now_broken][r][c]:
                    seen[now_broken][r][c] = True
                    queue.append((r, c, now_broken, length + 1))
    return -1


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    maze = [read().strip() for _ in range(rows)]
    print(shortest_path(maze))


main()
