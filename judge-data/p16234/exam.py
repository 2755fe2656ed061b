"""BOJ 16234: 인구 이동. Simulation, with flood fill by BFS.

Each day, find all the unions from the morning's populations, and only then share out the people.
O(days × n²).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

Union = list[tuple[int, int]]


def find_union(
    people: list[list[int]], low: int, high: int, seen: list[list[bool]], row: int, col: int
) -> Union:
    n = len(people)
    seen[row][col] = True
    union = []
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        union.append((row, col))
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if not (0 <= r < n and 0 <= c < n) or seen[r][c]:
                continue
            # A closed border marks nothing: another border may still let the country in.
            if low <= abs(people[r][c] - people[row][col]) <= high:
                seen[r][c] = True
                queue.append((r, c))
    return union


def find_unions(people: list[list[int]], low: int, high: int) -> list[Union]:
    """The unions of two countries or more."""
    n = len(people)
    seen = [[False] * n for _ in range(n)]
    unions = []
    for row in range(n):
        for col in range(n):
            if not seen[row][col]:
                union = find_union(people, low, high, seen, row, col)
                if len(union) > 1:
                    unions.append(union)
    return unions


def share_out(people: list[list[int]], union: Union) -> None:
    average = sum(people[r][c] for r, c in union) // len(union)
    for r, c in union:
        people[r][c] = average


def main() -> None:
    read = sys.stdin.readline
    n, low, high = map(int, read().split())
    people = [list(map(int, read().split())) for _ in range(n)]
    days = 0
    while unions := find_unions(people, low, high):
        for union in unions:
            share_out(people, union)
        days += 1
    print(days)


main()
