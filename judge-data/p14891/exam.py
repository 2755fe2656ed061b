"""BOJ 14891: 톱니바퀴. Simulation.

For each command, first decide how every gear turns, and only then turn them. A deque rotates by
itself. O(K).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

GEARS = 4
TOP, RIGHT, LEFT = 0, 2, 6  # The teeth at 12, 3 and 9 o'clock.
SOUTH = "1"
STILL = 0


def plan_turns(gears: list[deque[str]], first: int, direction: int) -> list[int]:
    turns = [STILL] * GEARS
    turns[first] = direction
    for i in range(first + 1, GEARS):
        if gears[i - 1][RIGHT] != gears[i][LEFT]:
            turns[i] = -turns[i - 1]
    for i in reversed(range(first)):
        if gears[i][RIGHT] != gears[i + 1][LEFT]:
            turns[i] = -turns[i + 1]
    return turns


def score(gears: list[deque[str]]) -> int:
    return sum(1 << i for i, gear in enumerate(gears) if gear[TOP] == SOUTH)


def main() -> None:
    read = sys.stdin.readline
    gears = [deque(read().strip()) for _ in range(GEARS)]
    for _ in range(int(read())):
        number, direction = map(int, read().split())
        for gear, turn in zip(gears, plan_turns(gears, number - 1, direction)):
            gear.rotate(turn)
    print(score(gears))


main()
