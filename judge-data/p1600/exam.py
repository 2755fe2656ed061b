"""BOJ 1600: 말이 되고픈 원숭이. BFS over (cell, jumps left).

A later arrival with more jumps left may be the only one to finish, so each cell has a visited
mark for every count from 0 to K. O(K × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

OPEN = 0
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
# Each move, with the number of jumps that it uses up.
MOVES = [(dr, dc, 0) for dr, dc in STEPS] + [(dr, dc, 1) for dr, dc in JUMPS]


def fewest_moves(grid: list[list[int]], jumps: int) -> int:
    rows, cols = len(grid), len(grid[0])
    seen = [[bytearray(cols) for _ in range(rows)] for _ in range(jumps + 1)]
    seen[jumps][0][0] = True
    queue = deque([(0, 0, jumps, 0)])
    while queue:
        row, col, jumps, moves = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            return moves
        for dr, dc, used in MOVES:
            r, c, left = row + dr, col + dc, jumps - used
            if left < 0 or not (0 <= r < rows and 0 <= c < cols):
                continue
            if grid[r][c] == OPEN and not seen[left][r][c]:
                seen[left][r][c] = True
                queue.append((r, c, left, moves + 1))
    return -1


def main() -> None:
    read = sys.stdin.readline
    jumps = int(read())
    _, rows = map(int, read().split())  # The width comes first.
    grid = [list(map(int, read().split())) for _ in range(rows)]
    print(fewest_moves(grid, jumps))


main()
