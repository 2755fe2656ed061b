"""BOJ 17822: 원판 돌리기. Simulation.

A disc is a list, and turning it is slicing. Find all the equal neighbours before erasing any, or
the third of a run would survive. Comparing number × count with the total avoids rounding the mean
and dividing by zero. O(commands × discs × places).

Submit as Python 3 or PyPy3.
"""

import sys

BLANK = 0
CLOCKWISE = 0

Discs = list[list[int]]


def turn(discs: Discs, every: int, direction: int, places: int) -> None:
    first = -places if direction == CLOCKWISE else places
    for i in range(every - 1, len(discs), every):
        discs[i] = discs[i][first:] + discs[i][:first]


def find_equal_neighbours(discs: Discs) -> list[tuple[int, int]]:
    found = []
    for i, disc in enumerate(discs):
        for j, number in enumerate(disc):
            if number == BLANK:
                continue
            if number == disc[j - 1]:  # Index -1 is the last place, which touches the first.
                found += [(i, j), (i, j - 1)]
            if i > 0 and number == discs[i - 1][j]:
                found += [(i, j), (i - 1, j)]
    return found


def move_towards_mean(discs: Discs) -> None:
    numbers = [number for disc in discs for number in disc if number != BLANK]
    total, count = sum(numbers), len(numbers)
    for disc in discs:
        for j, number in enumerate(disc):
            if number == BLANK:
                continue
            if number * count > total:
                disc[j] -= 1
            elif number * count < total:
                disc[j] += 1


def main() -> None:
    read = sys.stdin.readline
    disc_count, _, commands = map(int, read().split())
    discs = [list(map(int, read().split())) for _ in range(disc_count)]
    for _ in range(commands):
        every, direction, places = map(int, read().split())
        turn(discs, every, direction, places)
        equal = find_equal_neighbours(discs)
        for i, j in equal:
            discs[i][j] = BLANK
        if not equal:
            move_towards_mean(discs)
    print(sum(sum(disc) for disc in discs))


main()
