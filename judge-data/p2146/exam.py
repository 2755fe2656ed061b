"""BOJ 2146: 다리 만들기. Flood fill, then a BFS from each island.

A flood fill collects an island. A BFS from all its cells at once then crosses the sea, a level at
a time, until it meets other land or can no longer beat the best bridge so far.
O(islands × size²) at worst, but many islands mean a short bridge and an early stop.

Submit as Python 3 or PyPy3.
"""

import sys

LAND = 1
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

Cell = tuple[int, int]


def neighbours(size: int, row: int, col: int) -> list[Cell]:
    around = [(row + dr, col + dc) for dr, dc in STEPS]
    return [(r, c) for r, c in around if 0 <= r < size and 0 <= c < size]


def find_island(world: list[list[int]], start: Cell) -> set[Cell]:
    island = {start}
    stack = [start]
    while stack:
        for r, c in neighbours(len(world), *stack.pop()):
            if world[r][c] == LAND and (r, c) not in island:
                island.add((r, c))
                stack.append((r, c))
    return island


def shorter_bridge(world: list[list[int]], island: set[Cell], best: int) -> int:
    """The shortest bridge from this island, or `best` if that is no longer."""
    seen = set(island)
    front = list(island)
    for length in range(best):
        reached = []
        for row, col in front:
            for r, c in neighbours(len(world), row, col):
                if (r, c) not in seen:
                    if world[r][c] == LAND:
                        return length
                    seen.add((r, c))
                    reached.append((r, c))
        front = reached
    return best


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    world = [list(map(int, read().split())) for _ in range(size)]

    best = 2 * size  # Longer than any bridge.
    found: set[Cell] = set()
    for row in range(size):
        for col in range(size):
            if world[row][col] == LAND and (row, col) not in found:
                island = find_island(world, (row, col))
                found |= island
                best = shorter_bridge(world, island, best)
    print(best)


main()
