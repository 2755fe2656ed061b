"""BOJ 20058: 마법사 상어와 파이어스톰. Simulation, BFS.

Each spell writes the turned blocks into a new board, lists the cells that melt, and only then melts
them. A BFS from each icy cell not yet seen measures the lumps. O(spells × cells).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

Board = list[list[int]]


def is_icy(ice: Board, row: int, col: int) -> bool:
    return 0 <= row < len(ice) and 0 <= col < len(ice) and ice[row][col] > 0


def turn_blocks(ice: Board, side: int) -> Board:
    size = len(ice)
    turned = [[0] * size for _ in range(size)]
    for top in range(0, size, side):
        for left in range(0, size, side):
            for i in range(side):
                for j in range(side):
                    turned[top + j][left + side - 1 - i] = ice[top + i][left + j]
    return turned


def melt(ice: Board) -> None:
    melting = []
    for row in range(len(ice)):
        for col in range(len(ice)):
            if ice[row][col] > 0:
                icy = is_icy(ice, row - 1, col) + is_icy(ice, row + 1, col)
                icy += is_icy(ice, row, col - 1) + is_icy(ice, row, col + 1)
                if icy < 3:
                    melting.append((row, col))
    for row, col in melting:
        ice[row][col] -= 1


def take_lump(ice: Board, row: int, col: int) -> int:
    """Clears the lump at an icy cell and returns its size."""
    ice[row][col] = 0
    queue = deque([(row, col)])
    cells = 0
    while queue:
        row, col = queue.popleft()
        cells += 1
        for down, right in STEPS:
            if is_icy(ice, row + down, col + right):
                ice[row + down][col + right] = 0
                queue.append((row + down, col + right))
    return cells


def largest_lump(ice: Board) -> int:
    largest = 0
    for row in range(len(ice)):
        for col in range(len(ice)):
            if ice[row][col] > 0:
                largest = max(largest, take_lump(ice, row, col))
    return largest


def main() -> None:
    read = sys.stdin.readline
    power, _ = map(int, read().split())
    ice = [list(map(int, read().split())) for _ in range(2**power)]
    for level in map(int, read().split()):
        ice = turn_blocks(ice, 2**level)
        melt(ice)
    print(sum(map(sum, ice)))
    print(largest_lump(ice))


main()
