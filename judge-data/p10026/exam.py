"""BOJ 10026: 적록색약. Flood fill by BFS.

Each cell that no earlier fill has reached starts a new region. For the colour-blind viewer, paint
green red and count again. O(n²).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def fill(picture: list[str], seen: list[list[bool]], row: int, col: int) -> None:
    n = len(picture)
    colour = picture[row][col]
    seen[row][col] = True
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < n and not seen[r][c] and picture[r][c] == colour:
                seen[r][c] = True
                queue.append((r, c))


def count_regions(picture: list[str]) -> int:
    n = len(picture)
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for row in range(n):
        for col in range(n):
            if not seen[row][col]:
                fill(picture, seen, row, col)
                regions += 1
    return regions


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    picture = [read().strip() for _ in range(n)]
    without_green = [line.replace("G", "R") for line in picture]
    print(count_regions(picture), count_regions(without_green))


main()
