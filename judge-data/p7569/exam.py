"""BOJ 7569: 토마토. Multi-source BFS in three dimensions.

All ripe tomatoes start in the same search, so each level of the BFS is one day.
O(trays × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

RIPE, UNRIPE = 1, 0
STEPS = [(0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (1, 0, 0), (-1, 0, 0)]

Cell = tuple[int, int, int]  # Tray, row, column.
Box = list[list[list[int]]]


def ripen_neighbours(box: Box, ripe: list[Cell]) -> list[Cell]:
    """Let one day pass, and return the tomatoes that ripened in it."""
    trays, rows, cols = len(box), len(box[0]), len(box[0][0])
    ripened = []
    for tray, row, col in ripe:
        for dt, dr, dc in STEPS:
            t, r, c = tray + dt, row + dr, col + dc
            if 0 <= t < trays and 0 <= r < rows and 0 <= c < cols and box[t][r][c] == UNRIPE:
                box[t][r][c] = RIPE
                ripened.append((t, r, c))
    return ripened


def days_to_ripen(box: Box) -> int:
    ripe = []
    unripe = 0
    for t, tray in enumerate(box):
        for r, line in enumerate(tray):
            for c, tomato in enumerate(line):
                if tomato == RIPE:
                    ripe.append((t, r, c))
                elif tomato == UNRIPE:
                    unripe += 1

    days = 0
    while unripe > 0:
        ripe = ripen_neighbours(box, ripe)
        if not ripe:
            return -1
        unripe -= len(ripe)
        days += 1
    return days


def main() -> None:
    read = sys.stdin.readline
    _, rows, trays = map(int, read().split())  # The width comes first.
    box = [[list(map(int, read().split())) for _ in range(rows)] for _ in range(trays)]
    print(days_to_ripen(box))


main()
