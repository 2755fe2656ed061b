"""BOJ 23289: 온풍기 안녕! Simulation, BFS.

The wind is the same in every round, so trace it once, one strength at a time, into a grid of gains.
A wall is kept as the two steps that it blocks. O(100 × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys

LAST_ROUND = 100
WATCHED = 5
FACINGS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

Cell = tuple[int, int]
Heat = list[list[int]]


class Room:
    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.cells = [(row, col) for row in range(rows) for col in range(cols)]
        self.blocked: set[tuple[Cell, Cell]] = set()

    def add_wall(self, row: int, col: int, kind: int) -> None:
        beyond = (row - 1, col) if kind == 0 else (row, col + 1)
        self.blocked.add(((row, col), beyond))
        self.blocked.add((beyond, (row, col)))

    def step(self, cells: set[Cell], down: int, right: int) -> set[Cell]:
        """Where one open step leads from each of the cells."""
        reached = set()
        for row, col in cells:
            r, c = row + down, col + right
            inside = 0 <= r < self.rows and 0 <= c < self.cols
            if inside and ((row, col), (r, c)) not in self.blocked:
                reached.add((r, c))
        return reached


def blow(room: Room, heater: Cell, facing: Cell, gains: Heat) -> None:
    down, right = facing
    wind = room.step({heater}, down, right)
    for strength in range(5, 0, -1):
        for row, col in wind:
            gains[row][col] += strength
        sideways = room.step(wind, right, down) | room.step(wind, -right, -down)
        wind = room.step(wind | sideways, down, right)


def exchange(heat: Heat, pairs: list[tuple[Cell, Cell]]) -> Heat:
    after = [line[:] for line in heat]
    for (row, col), (r, c) in pairs:
        if heat[row][col] > heat[r][c]:
            flow = (heat[row][col] - heat[r][c]) // 4
            after[row][col] -= flow
            after[r][c] += flow
    return after


def cool_edges(room: Room, heat: Heat) -> None:
    for row, col in room.cells:
        if (row in (0, room.rows - 1) or col in (0, room.cols - 1)) and heat[row][col] > 0:
            heat[row][col] -= 1


def count_rounds(room: Room, codes: list[list[int]], goal: int) -> int:
    gains = [[0] * room.cols for _ in range(room.rows)]
    for row, col in room.cells:
        if codes[row][col] in FACINGS:
            blow(room, (row, col), FACINGS[codes[row][col]], gains)
    watched = [(row, col) for row, col in room.cells if codes[row][col] == WATCHED]
    pairs = [(a, b) for a in room.cells for way in FACINGS.values() for b in room.step({a}, *way)]

    heat = [[0] * room.cols for _ in range(room.rows)]
    for rounds in range(1, LAST_ROUND + 1):
        for row, col in room.cells:
            heat[row][col] += gains[row][col]
        heat = exchange(heat, pairs)
        cool_edges(room, heat)
        if all(heat[row][col] >= goal for row, col in watched):
            return rounds
    return LAST_ROUND + 1


def main() -> None:
    read = sys.stdin.readline
    rows, cols, goal = map(int, read().split())
    codes = [list(map(int, read().split())) for _ in range(rows)]
    room = Room(rows, cols)
    for _ in range(int(read())):
        row, col, kind = map(int, read().split())
        room.add_wall(row - 1, col - 1, kind)
    print(count_rounds(room, codes, goal))


main()
