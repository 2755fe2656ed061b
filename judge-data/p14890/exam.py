"""BOJ 14890: 경사로. Simulation.

Walk each road, and at each step lay a ramp on the lower side, marking its cells so that no other
ramp takes them. O(N²).

Submit as Python 3 or PyPy3.
"""

import sys


def lay_ramp(road: list[int], covered: list[bool], cells: range, height: int) -> bool:
    for cell in cells:
        if not 0 <= cell < len(road) or road[cell] != height or covered[cell]:
            return False
        covered[cell] = True
    return True


def is_passable(road: list[int], length: int) -> bool:
    covered = [False] * len(road)
    for i in range(1, len(road)):
        rise = road[i] - road[i - 1]
        if abs(rise) > 1:
            return False
        if rise == 1 and not lay_ramp(road, covered, range(i - length, i), road[i - 1]):
            return False
        if rise == -1 and not lay_ramp(road, covered, range(i, i + length), road[i]):
            return False
    return True


def main() -> None:
    read = sys.stdin.readline
    side, length = map(int, read().split())
    rows = [list(map(int, read().split())) for _ in range(side)]
    columns = [[row[col] for row in rows] for col in range(side)]
    print(sum(is_passable(road, length) for road in rows + columns))


main()
