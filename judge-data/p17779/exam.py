"""BOJ 17779: 게리맨더링 2. Brute force.

Try every top corner (x, y) and every pair of sides d1 and d2, and add each cell to its district.
District 5 lies between two pairs of diagonals, so it needs no marking or filling. Rows and columns
count from 0 here. At most 10,830 divisions of 400 cells: O(N^6).

Submit as Python 3 or PyPy3.
"""

import sys


def district_of(row: int, col: int, x: int, y: int, d1: int, d2: int) -> int:
    down, right = row - x, col - y
    if down + right < 0 and down < d1 and right <= 0:
        return 1
    if down - right < 0 and down <= d2 and right > 0:
        return 2
    if down - right > 2 * d1 and down >= d1 and right < d2 - d1:
        return 3
    if down + right > 2 * d2 and down > d2 and right >= d2 - d1:
        return 4
    return 5


def population_gap(city: list[list[int]], x: int, y: int, d1: int, d2: int) -> int:
    people = [0] * 5
    for row, line in enumerate(city):
        for col, count in enumerate(line):
            people[district_of(row, col, x, y, d1, d2) - 1] += count
    return max(people) - min(people)


def main() -> None:
    read = sys.stdin.readline
    side = int(read())
    city = [list(map(int, read().split())) for _ in range(side)]

    gaps = []
    for x in range(side):
        for y in range(side):
            for d1 in range(1, y + 1):
                for d2 in range(1, side - y):
                    if x + d1 + d2 < side:
                        gaps.append(population_gap(city, x, y, d1, d2))
    print(min(gaps))


main()
