"""BOJ 2638: 치즈. Simulation, with a BFS each hour.

Search the air, not the cheese: a BFS from a corner reaches the outside air and never a sealed
hole. Count how often it runs into each cheese cell, and melt only when it is over.
O(hours × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

EMPTY, CHEESE = 0, 1
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find_melting(sheet: list[list[int]]) -> list[tuple[int, int]]:
    """The cheese that has outside air on two sides or more."""
    rows, cols = len(sheet), len(sheet[0])
    open_sides = [[0] * cols for _ in range(rows)]
    outside = [[False] * cols for _ in range(rows)]
    outside[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            if sheet[r][c] == CHEESE:
                open_sides[r][c] += 1
            elif not outside[r][c]:
                outside[r][c] = True
                queue.append((r, c))
    return [(r, c) for r in range(rows) for c in range(cols) if open_sides[r][c] >= 2]


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    sheet = [list(map(int, read().split())) for _ in range(rows)]
    hours = 0
    while any(CHEESE in row for row in sheet):
        for r, c in find_melting(sheet):
            sheet[r][c] = EMPTY
        hours += 1
    print(hours)


main()
