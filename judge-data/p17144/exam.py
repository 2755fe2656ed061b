"""BOJ 17144: 미세먼지 안녕! Simulation.

Dust spreads into a new grid, so that none moves twice in a second. Each loop of the wind is
listed once as a path of cells, and blowing is a shift along that path. O(seconds × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

PURIFIER = -1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

Room = list[list[int]]
Path = list[tuple[int, int]]


def spread_dust(room: Room) -> Room:
    rows, cols = len(room), len(room[0])
    after = [line[:] for line in room]
    for row in range(rows):
        for col in range(cols):
            if room[row][col] == PURIFIER:
                continue
            share = room[row][col] // 5
            for dr, dc in STEPS:
                r, c = row + dr, col + dc
                if 0 <= r < rows and 0 <= c < cols and room[r][c] != PURIFIER:
                    after[r][c] += share
                    after[row][col] -= share
    return after


def wind_path(purifier_row: int, wall_row: int, cols: int) -> Path:
    """The cells that the wind passes, from the purifier out to a wall's row and back."""
    step = 1 if wall_row > purifier_row else -1
    path = [(purifier_row, c) for c in range(1, cols - 1)]
    path += [(r, cols - 1) for r in range(purifier_row, wall_row, step)]
    path += [(wall_row, c) for c in range(cols - 1, 0, -1)]
    path += [(r, 0) for r in range(wall_row, purifier_row, -step)]
    return path


def blow(room: Room, path: Path) -> None:
    carried = 0  # The purifier blows clean air, and swallows what is carried at the end.
    for r, c in path:
        room[r][c], carried = carried, room[r][c]


def main() -> None:
    read = sys.stdin.readline
    rows, cols, seconds = map(int, read().split())
    room = [list(map(int, read().split())) for _ in range(rows)]

    top = [line[0] for line in room].index(PURIFIER)
    upper = wind_path(top, 0, cols)
    lower = wind_path(top + 1, rows - 1, cols)
    for _ in range(seconds):
        room = spread_dust(room)
        blow(room, upper)
        blow(room, lower)
    print(sum(dust for line in room for dust in line if dust != PURIFIER))


main()
