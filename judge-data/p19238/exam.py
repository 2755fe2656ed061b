"""BOJ 19238: 스타트 택시. BFS, simulation.

One BFS from the taxi gives the distance to every waiting passenger, and a second one the length of
the ride. Comparing (distance, row, column) settles the ties. O(passengers × size²).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

OPEN = 0
UNREACHED = -1
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

Cell = tuple[int, int]


def distances_from(start: Cell, city: list[list[int]]) -> list[list[int]]:
    size = len(city)
    distance = [[UNREACHED] * size for _ in range(size)]
    distance[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if not (0 <= r < size and 0 <= c < size):
                continue
            if city[r][c] == OPEN and distance[r][c] == UNREACHED:
                distance[r][c] = distance[row][col] + 1
                queue.append((r, c))
    return distance


def fuel_left(city: list[list[int]], taxi: Cell, waiting: dict[Cell, Cell], fuel: int) -> int:
    while waiting:
        distance = distances_from(taxi, city)
        # A passenger out of reach sorts first, and ends the day just as well now as later.
        approach, start = min((distance[row][col], (row, col)) for row, col in waiting)
        taxi = waiting.pop(start)
        ride = distances_from(start, city)[taxi[0]][taxi[1]]
        if approach == UNREACHED or ride == UNREACHED or fuel < approach + ride:
            return -1
        fuel += ride - approach
    return fuel


def read_from_zero() -> list[int]:
    return [int(word) - 1 for word in sys.stdin.readline().split()]


def main() -> None:
    read = sys.stdin.readline
    size, passengers, fuel = map(int, read().split())
    city = [list(map(int, read().split())) for _ in range(size)]
    taxi_row, taxi_col = read_from_zero()
    waiting = {}
    for _ in range(passengers):
        row, col, goal_row, goal_col = read_from_zero()
        waiting[row, col] = (goal_row, goal_col)
    print(fuel_left(city, (taxi_row, taxi_col), waiting, fuel))


main()
