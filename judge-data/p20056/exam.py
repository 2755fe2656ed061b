"""BOJ 20056: 마법사 상어와 파이어볼. Simulation.

Each round sorts the fireballs into a dict by the cell where they land, then splits those that share
one. Python's % is never negative, so it does the wrapping. O(rounds × fireballs).

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
STRAIGHT, DIAGONAL = [0, 2, 4, 6], [1, 3, 5, 7]


class Fireball:
    def __init__(self, row: int, col: int, mass: int, speed: int, direction: int) -> None:
        self.row = row
        self.col = col
        self.mass = mass
        self.speed = speed
        self.direction = direction


def move(fireballs: list[Fireball], size: int) -> list[list[Fireball]]:
    """Moves every fireball, and groups them by cell."""
    landed: dict[int, list[Fireball]] = {}
    for ball in fireballs:
        down, right = STEPS[ball.direction]
        ball.row = (ball.row + down * ball.speed) % size
        ball.col = (ball.col + right * ball.speed) % size
        landed.setdefault(ball.row * size + ball.col, []).append(ball)
    return list(landed.values())


def merge_and_split(group: list[Fireball]) -> list[Fireball]:
    mass = sum(ball.mass for ball in group) // 5
    if mass == 0:
        return []
    speed = sum(ball.speed for ball in group) // len(group)
    parities = {ball.direction % 2 for ball in group}
    directions = STRAIGHT if len(parities) == 1 else DIAGONAL
    return [Fireball(group[0].row, group[0].col, mass, speed, way) for way in directions]


def main() -> None:
    read = sys.stdin.readline
    size, count, rounds = map(int, read().split())
    fireballs = [Fireball(*map(int, read().split())) for _ in range(count)]
    for _ in range(rounds):
        groups = move(fireballs, size)
        fireballs = []
        for group in groups:
            fireballs.extend(group if len(group) == 1 else merge_and_split(group))
    print(sum(ball.mass for ball in fireballs))


main()
