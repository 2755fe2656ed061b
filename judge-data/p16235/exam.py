"""BOJ 16235: 나무 재테크. Simulation with a sorted list for each cell.

The time limit leaves no room for sorting or a heap, and none is needed. Keep each cell's ages
oldest first: spring keeps that order, and newborn trees join at the end. O(years × trees).

Submit as Python 3 or PyPy3.
"""

import sys

FIRST_FOOD = 5
SEEDING_AGE = 5
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

Trees = list[list[list[int]]]


def spring_and_summer(ages: list[int], food: int) -> int:
    """Feeds the trees of one cell, takes out those that starve, and returns the food left."""
    hungry = len(ages)
    while hungry > 0 and ages[hungry - 1] <= food:
        hungry -= 1
        food -= ages[hungry]
        ages[hungry] += 1
    # Once one tree starves, so do all the older ones.
    for i in range(hungry):
        food += ages[i] // 2
    del ages[:hungry]
    return food


def autumn(trees: Trees) -> None:
    side = len(trees)
    for row in range(side):
        for col in range(side):
            parents = 0
            for age in trees[row][col]:
                if age % SEEDING_AGE == 0:
                    parents += 1
            seedlings = [1] * parents
            for dr, dc in AROUND:
                if 0 <= row + dr < side and 0 <= col + dc < side:
                    trees[row + dr][col + dc].extend(seedlings)


def main() -> None:
    read = sys.stdin.readline
    side, tree_count, years = map(int, read().split())
    winter_food = [list(map(int, read().split())) for _ in range(side)]
    trees: Trees = [[[] for _ in range(side)] for _ in range(side)]
    for _ in range(tree_count):
        row, col, age = map(int, read().split())
        trees[row - 1][col - 1].append(age)

    food = [[FIRST_FOOD] * side for _ in range(side)]
    for _ in range(years):
        for row in range(side):
            for col in range(side):
                food[row][col] = spring_and_summer(trees[row][col], food[row][col])
                food[row][col] += winter_food[row][col]  # Autumn does not touch the food.
        autumn(trees)
    print(sum(len(ages) for line in trees for ages in line))


main()
