"""BOJ 23290: 마법사 상어와 복제. Simulation, brute force.

There may be a million fish, but only 16 × 8 kinds, so count them by cell and direction. The shark
tries its 64 routes in dictionary order and keeps the first that eats the most.

Submit as Python 3 or PyPy3.
"""

import sys
from collections import Counter
from itertools import product

SIZE = 4
FISH_STEPS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
SHARK_STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]  # Up, left, down, right.
CELLS = {(row, col) for row in range(1, SIZE + 1) for col in range(1, SIZE + 1)}

Cell = tuple[int, int]
Fish = tuple[Cell, int]  # Its cell and its direction.


def swim(cell: Cell, direction: int, free: set[Cell]) -> Fish:
    for turns in range(8):
        way = (direction - turns) % 8
        ahead = (cell[0] + FISH_STEPS[way][0], cell[1] + FISH_STEPS[way][1])
        if ahead in free:
            return ahead, way
    return cell, direction


def move_fish(fish: Counter[Fish], free: set[Cell]) -> Counter[Fish]:
    moved: Counter[Fish] = Counter()
    for (cell, direction), count in fish.items():
        moved[swim(cell, direction, free)] += count
    return moved


def best_route(shark: Cell, fish: Counter[Fish]) -> list[Cell]:
    on_cell: Counter[Cell] = Counter()
    for (cell, _), count in fish.items():
        on_cell[cell] += count
    routes = []
    for steps in product(SHARK_STEPS, repeat=3):
        row, col = shark
        route = []
        for down, right in steps:
            row, col = row + down, col + right
            route.append((row, col))
        if CELLS.issuperset(route):
            routes.append(route)
    # Of several that tie, max returns the first.
    return max(routes, key=lambda route: sum(on_cell[cell] for cell in set(route)))


def count_fish(fish: Counter[Fish], shark: Cell, rounds: int) -> int:
    smells_until = dict.fromkeys(CELLS, 0)
    for now in range(1, rounds + 1):
        free = {cell for cell in CELLS if cell != shark and smells_until[cell] < now}
        moved = move_fish(fish, free)
        route = best_route(shark, moved)
        shark = route[-1]
        # The fish from before the move stay where they were: they are the copies.
        for (cell, direction), count in moved.items():
            if cell in route:
                smells_until[cell] = now + 2
            else:
                fish[cell, direction] += count
    return sum(fish.values())


def main() -> None:
    read = sys.stdin.readline
    count, rounds = map(int, read().split())
    fish: Counter[Fish] = Counter()
    for _ in range(count):
        row, col, direction = map(int, read().split())
        fish[(row, col), direction - 1] += 1
    row, col = map(int, read().split())
    print(count_fish(fish, (row, col), rounds))


main()
