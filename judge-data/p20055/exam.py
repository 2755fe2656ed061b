"""BOJ 20055: 컨베이어 벨트 위의 로봇. Simulation, deque.

The belt is a deque, which turns in O(1). The robots are a queue of positions, oldest first, and the
worn-out cells are counted as they wear out, so a step costs O(robots).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque


class Belt:
    def __init__(self, durability: list[int]) -> None:
        self.durability = deque(durability)
        self.exit = len(durability) // 2 - 1
        self.robots: list[int] = []
        self.worn_out = 0

    def wear(self, position: int) -> None:
        self.durability[position] -= 1
        if self.durability[position] == 0:
            self.worn_out += 1

    def unload(self) -> None:
        if self.robots and self.robots[0] == self.exit:
            self.robots.pop(0)

    def turn(self) -> None:
        self.durability.rotate(1)
        self.robots = [position + 1 for position in self.robots]
        self.unload()

    def walk_robots(self) -> None:
        for i, position in enumerate(self.robots):
            blocked = i > 0 and self.robots[i - 1] == position + 1
            if not blocked and self.durability[position + 1] > 0:
                self.robots[i] = position + 1
                self.wear(position + 1)
        self.unload()

    def load_robot(self) -> None:
        if self.durability[0] > 0:
            self.robots.append(0)
            self.wear(0)


def main() -> None:
    read = sys.stdin.readline
    _, limit = map(int, read().split())
    belt = Belt(list(map(int, read().split())))
    steps = 0
    while belt.worn_out < limit:
        steps += 1
        belt.turn()
        belt.walk_robots()
        belt.load_robot()
    print(steps)


main()
