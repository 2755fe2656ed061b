"""BOJ 15686: 치킨 배달. Brute force over combinations.

One more open shop never hurts, so try every way to keep exactly M: at most 1,716 of them. Nothing
blocks the way, so a distance needs no search. O(C(shops, M) × houses × M).

Submit as Python 3 or PyPy3.
"""

import sys
from itertools import combinations

HOUSE, SHOP = 1, 2

Cell = tuple[int, int]


def find_all(city: list[list[int]], kind: int) -> list[Cell]:
    side = len(city)
    return [(row, col) for row in range(side) for col in range(side) if city[row][col] == kind]


def total_distance(houses: list[Cell], open_shops: tuple[Cell, ...]) -> int:
    total = 0
    for row, col in houses:
        total += min(abs(row - r) + abs(col - c) for r, c in open_shops)
    return total


def main() -> None:
    read = sys.stdin.readline
    side, keep = map(int, read().split())
    city = [list(map(int, read().split())) for _ in range(side)]
    houses = find_all(city, HOUSE)
    shops = find_all(city, SHOP)
    print(min(total_distance(houses, chosen) for chosen in combinations(shops, keep)))


main()
