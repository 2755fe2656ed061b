"""BOJ 13460: 구슬 탈출 2. BFS, simulation.

A state is the cells of both marbles. Roll each as if it were alone; if they end in one cell, the
one that rolled further was behind, and steps back. O(cells² × side).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

Cell = tuple[int, int]

WALL, HOLE, RED, BLUE = "#", "O", "R", "B"
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
MOST_TILTS = 10


def find(board: list[str], mark: str) -> Cell:
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)


def roll(board: list[str], start: Cell, step: Cell) -> tuple[Cell, int]:
    """Where a lone marble stops, and how far it has rolled."""
    row, col = start
    distance = 0
    while board[row][col] != HOLE and board[row + step[0]][col + step[1]] != WALL:
        row, col = row + step[0], col + step[1]
        distance += 1
    return (row, col), distance


def tilt(board: list[str], red: Cell, blue: Cell, step: Cell) -> tuple[Cell, Cell]:
    red, red_distance = roll(board, red, step)
    blue, blue_distance = roll(board, blue, step)
    if red == blue and board[red[0]][red[1]] != HOLE:
        behind = (red[0] - step[0], red[1] - step[1])
        if red_distance > blue_distance:
            red = behind
        else:
            blue = behind
    return red, blue


def fewest_tilts(board: list[str]) -> int:
    hole = find(board, HOLE)
    start = (find(board, RED), find(board, BLUE))
    tilts = {start: 0}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if tilts[state] == MOST_TILTS:
            break
        for step in STEPS:
            red, blue = tilt(board, state[0], state[1], step)
            if blue == hole:
                continue
            if red == hole:
                return tilts[state] + 1
            if (red, blue) not in tilts:
                tilts[red, blue] = tilts[state] + 1
                queue.append((red, blue))
    return -1


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    board = [read().strip() for _ in range(rows)]
    print(fewest_tilts(board))


main()
