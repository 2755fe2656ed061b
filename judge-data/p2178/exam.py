"""BOJ 2178: 미로 탐색. BFS.

A queue hands out the cells in order of distance, so the first way to reach a cell is a shortest
one. Mark a cell when it enters the queue, and it enters only once. O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

OPEN = "1"
UNSEEN = 0
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shortest_path(maze: list[str]) -> int:
    rows, cols = len(maze), len(maze[0])
    length = [[UNSEEN] * cols for _ in range(rows)]
    length[0][0] = 1  # The path is measured in cells, and the first one counts.
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == OPEN and length[r][c] == UNSEEN:
                length[r][c] = length[row][col] + 1
                queue.append((r, c))
    return length[rows - 1][cols - 1]


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    maze = [read().strip() for _ in range(rows)]
    print(shortest_path(maze))


main()
