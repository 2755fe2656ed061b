"""BOJ 16236: 아기 상어. Simulation, with a BFS for each meal.

Collect every fish that the shark can reach and eat, as (distance, row, column). The least of these
tuples is the nearest, then the topmost, then the leftmost; no order of the four directions breaks
the ties rightly. O(fish × n²).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

EMPTY, SHARK = 0, 9
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find_meals(sea: list[list[int]], row: int, col: int, size: int) -> list[tuple[int, int, int]]:
    n = len(sea)
    seen = [[False] * n for _ in range(n)]
    seen[row][col] = True
    meals = []
    queue = deque([(0, row, col)])
    while queue:
        distance, row, col = queue.popleft()
        if EMPTY < sea[row][col] < size:
            meals.append((distance, row, col))
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < n and not seen[r][c] and sea[r][c] <= size:
                seen[r][c] = True
                queue.append((distance + 1, r, c))
    return meals


def hunt(sea: list[list[int]], row: int, col: int) -> int:
    """The seconds until no food is in reach."""
    size, eaten, seconds = 2, 0, 0
    while meals := find_meals(sea, row, col, size):
        distance, row, col = min(meals)
        seconds += distance
        sea[row][col] = EMPTY
        eaten += 1
        if eaten == size:
            size += 1
            eaten = 0
    return seconds


def main() -> None:
    read = sys.stdin.readline
    n = int(read())
    sea = [list(map(int, read().split())) for _ in range(n)]
    row, col = next((r, c) for r in range(n) for c in range(n) if sea[r][c] == SHARK)
    sea[row][col] = EMPTY  # Left there, the 9 would be a wall, and later a meal.
    print(hunt(sea, row, col))


main()
