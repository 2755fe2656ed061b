"""BOJ 19237: 어른 상어. Simulation.

Each cell keeps whose scent it has and the last second for which that scent counts, so nothing
needs ageing. All sharks choose before any lays a scent. O(1,000 × sharks).

Submit as Python 3 or PyPy3.
"""

import sys

LAST_SECOND = 1000
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]  # Up, down, left, right.

Cell = tuple[int, int]


class Shark:
    def __init__(self, cell: Cell, facing: int, orders: list[list[int]]) -> None:
        self.cell = cell
        self.facing = facing
        self.orders = orders


class Sea:
    def __init__(self, size: int, lifetime: int) -> None:
        self.size = size
        self.lifetime = lifetime
        self.owner: dict[Cell, Shark] = {}
        self.smells_until = [[0] * size for _ in range(size)]

    def lay_scents(self, sharks: list[Shark], second: int) -> None:
        for shark in sharks:
            row, col = shark.cell
            self.owner[shark.cell] = shark
            self.smells_until[row][col] = second + self.lifetime

    def choose(self, shark: Shark, second: int) -> tuple[Cell, int]:
        """The first cell without a scent, or else the first with the shark's own."""
        own = []
        for way in shark.orders[shark.facing]:
            row, col = shark.cell[0] + STEPS[way][0], shark.cell[1] + STEPS[way][1]
            if 0 <= row < self.size and 0 <= col < self.size:
                if self.smells_until[row][col] < second:
                    return (row, col), way
                if self.owner[row, col] is shark:
                    own.append(((row, col), way))
        return own[0]


def drive_out(sharks: list[Shark]) -> list[Shark]:
    """The sharks are in order of number, so the first on each cell is the one that stays."""
    staying: dict[Cell, Shark] = {}
    for shark in sharks:
        staying.setdefault(shark.cell, shark)
    return list(staying.values())


def seconds_until_alone(sea: Sea, sharks: list[Shark]) -> int:
    sea.lay_scents(sharks, 0)
    for second in range(1, LAST_SECOND + 1):
        for shark in sharks:
            shark.cell, shark.facing = sea.choose(shark, second)
        sharks = drive_out(sharks)
        sea.lay_scents(sharks, second)
        if len(sharks) == 1:
            return second
    return -1


def read_directions() -> list[int]:
    return [int(word) - 1 for word in sys.stdin.readline().split()]


def main() -> None:
    read = sys.stdin.readline
    size, _, lifetime = map(int, read().split())
    cell_of = {}
    for row in range(size):
        for col, number in enumerate(map(int, read().split())):
            cell_of[number] = (row, col)
    sharks = []
    for number, facing in enumerate(read_directions(), start=1):
        sharks.append(Shark(cell_of[number], facing, [read_directions() for _ in STEPS]))
    print(seconds_until_alone(Sea(size, lifetime), sharks))


main()
