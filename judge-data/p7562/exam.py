"""BOJ 7562: 나이트의 이동. BFS.

The same search as in a maze, with the knight's eight moves in place of the four steps. Each test
gets a new table and a new queue. O(size²) for each test.

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque

UNSEEN = -1
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves(size: int, start: tuple[int, int], target: tuple[int, int]) -> int:
    moves = [[UNSEEN] * size for _ in range(size)]
    moves[start[0]][start[1]] = 0
    queue = deque([start])
    while moves[target[0]][target[1]] == UNSEEN:  # From 4×4 up, a knight reaches every square.
        row, col = queue.popleft()
        for dr, dc in JUMPS:
            r, c = row + dr, col + dc
            if 0 <= r < size and 0 <= c < size and moves[r][c] == UNSEEN:
                moves[r][c] = moves[row][col] + 1
                queue.append((r, c))
    return moves[target[0]][target[1]]


def read_square() -> tuple[int, int]:
    row, col = map(int, sys.stdin.readline().split())
    return row, col


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        size = int(read())
        start = read_square()
        target = read_square()
        print(fewest_moves(size, start, target))


main()
