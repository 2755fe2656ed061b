"""BOJ 23288: 주사위 굴리기 2. Simulation, BFS.

Opposite faces add up to 7, so the bottom, east and south faces say how the die lies. After each
roll a BFS counts the connected cells with the same number. O(moves × rows × cols).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

EAST, SOUTH, WEST, NORTH = 0, 1, 2, 3  # Clockwise.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

Die = tuple[int, int, int]  # The bottom, east and south faces.


def is_inside(board: list[list[int]], row: int, col: int) -> bool:
    return 0 <= row < len(board) and 0 <= col < len(board[0])


def roll(die: Die, heading: int) -> Die:
    bottom, east, south = die
    if heading == EAST:
        return east, 7 - bottom, south
    if heading == WEST:
        return 7 - east, bottom, south
    if heading == SOUTH:
        return south, east, 7 - bottom
    return 7 - south, east, bottom


def score_at(board: list[list[int]], row: int, col: int) -> int:
    number = board[row][col]
    seen = {(row, col)}
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if is_inside(board, r, c) and board[r][c] == number and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c))
    return number * len(seen)


def turn(heading: int, bottom: int, number: int) -> int:
    if bottom > number:
        return (heading + 1) % 4
    if bottom < number:
        return (heading - 1) % 4
    return heading


def main() -> None:
    read = sys.stdin.readline
    rows, _, moves = map(int, read().split())
    board = [list(map(int, read().split())) for _ in range(rows)]
    row, col, heading = 0, 0, EAST
    die = (6, 3, 5)
    score = 0
    for _ in range(moves):
        if not is_inside(board, row + STEPS[heading][0], col + STEPS[heading][1]):
            heading = (heading + 2) % 4
        row, col = row + STEPS[heading][0], col + STEPS[heading][1]
        die = roll(die, heading)
        score += score_at(board, row, col)
        heading = turn(heading, die[0], board[row][col])
    print(score)


main()
