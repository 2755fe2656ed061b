"""BOJ 14889: 스타트와 링크. Brute force over combinations.

Try every team of N / 2. Swapping the two teams changes nothing, so the first person can stay in the
Link team. At most 92,378 splits of O(N²) each.

Submit as Python 3 or PyPy3.
"""

import sys
from collections.abc import Sequence
from itertools import combinations


def strength(table: list[list[int]], team: Sequence[int]) -> int:
    total = 0
    for i in team:
        for j in team:
            total += table[i][j]
    return total


def gap(table: list[list[int]], start: Sequence[int]) -> int:
    link = [person for person in range(len(table)) if person not in start]
    return abs(strength(table, start) - strength(table, link))


def main() -> None:
    read = sys.stdin.readline
    people = int(read())
    table = [list(map(int, read().split())) for _ in range(people)]
    print(min(gap(table, start) for start in combinations(range(1, people), people // 2)))


main()
