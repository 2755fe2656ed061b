"""BOJ 14503: 로봇 청소기. Simulation.

Follow the robot one step at a time. Cleaned floor gets a mark of its own, because the robot
may back onto it but not into a wall. O(rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

DIRTY, WALL, CLEAN = 0, 1, 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # North, east, south, west.


def sees_dirt(room: list[list[int]], row: int, col: int) -> bool:
    return any(room[row + dr][col + dc] == DIRTY for dr, dc in STEPS)


def count_cleaned(room: list[list[int]], row: int, col: int, heading: int) -> int:
    cleaned = 0
    while True:
        if room[row][col] == DIRTY:
            room[row][col] = CLEAN
            cleaned += 1

        if sees_dirt(room, row, col):
            heading = (heading - 1) % 4  # A left turn.
            dr, dc = STEPS[heading]
            if room[row + dr][col + dc] == DIRTY:
                row, col = row + dr, col + dc
        else:
            dr, dc = STEPS[heading]
            if room[row - dr][col - dc] == WALL:
                return cleaned
            row, col = row - dr, col - dc


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    row, col, heading = map(int, read().split())
    room = [list(map(int, read().split())) for _ in range(rows)]
    print(count_cleaned(room, row, col, heading))


main()
