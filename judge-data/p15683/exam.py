"""BOJ 15683: 감시. Backtracking, simulation.

List the cells that each camera sees in each of its settings, and try every combination. A cell
counts the cameras on it, so that taking one back leaves the others' views. O(4^8 × cells).

Submit as Python 3 or PyPy3.
"""

import sys

Cell = tuple[int, int]

EMPTY, WALL = 0, 6
UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
SETTINGS = {
    1: [[UP], [RIGHT], [DOWN], [LEFT]],
    2: [[LEFT, RIGHT], [UP, DOWN]],
    3: [[UP, RIGHT], [RIGHT, DOWN], [DOWN, LEFT], [LEFT, UP]],
    4: [[RIGHT, DOWN, LEFT], [UP, DOWN, LEFT], [UP, RIGHT, LEFT], [UP, RIGHT, DOWN]],
    5: [[UP, RIGHT, DOWN, LEFT]],
}


def view(office: list[list[int]], camera: Cell, setting: list[Cell]) -> list[Cell]:
    """The empty cells that a camera sees."""
    seen = []
    for down, right in setting:
        row, col = camera
        while 0 <= row < len(office) and 0 <= col < len(office[0]) and office[row][col] != WALL:
            if office[row][col] == EMPTY:
                seen.append((row, col))
            row, col = row + down, col + right
    return seen


def most_seen(cameras: list[list[list[Cell]]], watchers: list[list[int]]) -> int:
    """How many more cells these cameras can watch. Each camera is the list of its views."""
    if not cameras:
        return 0
    best = 0
    for seen in cameras[0]:
        new = 0
        for row, col in seen:
            if watchers[row][col] == 0:
                new += 1
            watchers[row][col] += 1
        best = max(best, new + most_seen(cameras[1:], watchers))
        for row, col in seen:
            watchers[row][col] -= 1
    return best


def main() -> None:
    read = sys.stdin.readline
    rows, cols = map(int, read().split())
    office = [list(map(int, read().split())) for _ in range(rows)]
    cameras = []
    for row in range(rows):
        for col in range(cols):
            if office[row][col] in SETTINGS:
                settings = SETTINGS[office[row][col]]
                cameras.append([view(office, (row, col), setting) for setting in settings])
    empty = sum(line.count(EMPTY) for line in office)
    print(empty - most_seen(cameras, [[0] * cols for _ in range(rows)]))


main()
