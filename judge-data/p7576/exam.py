"""BOJ 7576: 토마토. BFS from many sources.

All ripe tomatoes start in the queue together, so each tomato is reached on the day that it ripens.
It is marked as it enters the queue, and so enters only once. O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

UNRIPE, RIPE = 0, 1
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def ripen(box: list[list[int]]) -> int:
    """Ripens every tomato that can be reached, and returns the days that this takes."""
    rows, cols = len(box), len(box[0])
    queue = deque((r, c, 0) for r in range(rows) for c in range(cols) if box[r][c] == RIPE)
    day = 0
    while queue:
        row, col, day = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and box[r][c] == UNRIPE:
                box[r][c] = RIPE
                queue.append((r, c, day + 1))
    return day


def main() -> None:
    read = sys.stdin.readline
    _, rows = map(int, read().split())  # The width comes first.
    box = [list(map(int, read().split())) for _ in range(rows)]
    days = ripen(box)
    print(-1 if any(UNRIPE in row for row in box) else days)


main()
