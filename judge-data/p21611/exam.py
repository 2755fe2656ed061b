"""BOJ 21611: 마법사 상어와 블리자드. Simulation, run-length encoding.

Unroll the spiral into a list once, and closing up is just leaving marbles out of the list. The
explosions and the change both work on its runs of (length, kind).

Submit as Python 3 or PyPy3.
"""

import sys

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
SPELL_STEPS = [UP, DOWN, LEFT, RIGHT]
SPIRAL_STEPS = [LEFT, DOWN, RIGHT, UP]

Cell = tuple[int, int]


def spiral(size: int) -> list[Cell]:
    """The cells from the one beside the shark to the top left corner."""
    row = col = size // 2
    cells = []
    for leg in range(2 * size - 1):
        down, right = SPIRAL_STEPS[leg % 4]
        for _ in range(leg // 2 + 1):
            row, col = row + down, col + right
            cells.append((row, col))
    return cells[:-1]  # The last leg runs one cell past the corner.


def runs_of(marbles: list[int]) -> list[tuple[int, int]]:
    runs = []
    start = 0
    for end in range(1, len(marbles) + 1):
        if end == len(marbles) or marbles[end] != marbles[start]:
            runs.append((end - start, marbles[start]))
            start = end
    return runs


def explode(marbles: list[int]) -> list[int]:
    """What is left once no run of four or more remains."""
    while True:
        left = []
        for length, kind in runs_of(marbles):
            if length < 4:
                for _ in range(length):
                    left.append(kind)
        if len(left) == len(marbles):
            return left
        marbles = left


def change(marbles: list[int], room: int) -> list[int]:
    return [number for run in runs_of(marbles) for number in run][:room]


def main() -> None:
    read = sys.stdin.readline
    size, spells = map(int, read().split())
    grid = [list(map(int, read().split())) for _ in range(size)]
    cells = spiral(size)
    index_of = {cell: index for index, cell in enumerate(cells)}
    marbles = [grid[row][col] for row, col in cells if grid[row][col] != 0]
    centre = size // 2
    score = 0
    for _ in range(spells):
        direction, reach = map(int, read().split())
        down, right = SPELL_STEPS[direction - 1]
        for distance in range(reach, 0, -1):  # Farthest first, so that the others keep their index.
            index = index_of[centre + down * distance, centre + right * distance]
            if index < len(marbles):
                del marbles[index]
        left = explode(marbles)
        score += sum(marbles) - sum(left)
        marbles = change(left, len(cells))
    print(score)


main()
