"""BOJ 1261: 알고스팟. 0-1 BFS.

A free step goes to the front of the deque and a step through a wall to the back, so cells leave
it in order of cost, as they would leave the heap in Dijkstra's algorithm. The price of a cell is
the same from every side, so the first way into it is the cheapest. O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

WALL = "1"
UNSEEN = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def fewest_walls(maze: list[str]) -> int:
    rows, cols = len(maze), len(maze[0])
    broken = [[UNSEEN] * cols for _ in range(rows)]
    broken[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and broken[r][c] == UNSEEN:
                if maze[r][c] == WALL:
                    broken[r][c] = broken[row][col] + 1
                    queue.append((r, c))
                else:
                    broken[r][c] = broken[row][col]
                    queue.appendleft((r, c))
    return broken[rows - 1][cols - 1]


def main() -> None:
    read = sys.stdin.readline
    _, rows = map(int, read().split())  # The width comes first.
    maze = [read().strip() for _ in range(rows)]
    print(fewest_walls(maze))


main()
