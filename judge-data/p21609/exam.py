"""BOJ 21609: 상어 중학교. Simulation, BFS.

Scanning in reading order meets each group first at its anchor, and a BFS from there collects it.
Rainbows are unmarked again afterwards, since another colour may use them too.

Submit as Python 3 or PyPy3.
"""

import sys

EMPTY, BLACK, RAINBOW = -2, -1, 0
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

Board = list[list[int]]
Cell = tuple[int, int]


def collect_group(board: Board, seen: list[list[bool]], anchor: Cell) -> list[Cell]:
    size = len(board)
    colour = board[anchor[0]][anchor[1]]
    seen[anchor[0]][anchor[1]] = True
    group = [anchor]
    for row, col in group:  # The list grows as it is read: it is the BFS queue.
        for down, right in STEPS:
            r, c = row + down, col + right
            if not (0 <= r < size and 0 <= c < size):
                continue
            if not seen[r][c] and board[r][c] in (colour, RAINBOW):
                seen[r][c] = True
                group.append((r, c))
    return group


def choose_group(board: Board) -> list[Cell]:
    """The cells of the best group, or none if there is no group."""
    size = len(board)
    seen = [[False] * size for _ in range(size)]
    groups = []
    for row in range(size):
        for col in range(size):
            if board[row][col] > RAINBOW and not seen[row][col]:
                group = collect_group(board, seen, (row, col))
                rainbows = [(r, c) for r, c in group if board[r][c] == RAINBOW]
                for r, c in rainbows:
                    seen[r][c] = False
                if len(group) >= 2:
                    groups.append((len(group), len(rainbows), row, col, group))
    return max(groups)[-1] if groups else []


def apply_gravity(board: Board) -> None:
    size = len(board)
    for col in range(size):
        landing = size - 1
        for row in reversed(range(size)):
            block = board[row][col]
            if block == BLACK:
                landing = row - 1
            elif block != EMPTY:
                board[row][col] = EMPTY
                board[landing][col] = block
                landing -= 1


def turn_anticlockwise(board: Board) -> Board:
    return [[line[col] for line in board] for col in reversed(range(len(board)))]


def main() -> None:
    read = sys.stdin.readline
    size, _ = map(int, read().split())
    board = [list(map(int, read().split())) for _ in range(size)]
    score = 0
    while group := choose_group(board):
        for row, col in group:
            board[row][col] = EMPTY
        score += len(group) ** 2
        apply_gravity(board)
        board = turn_anticlockwise(board)
        apply_gravity(board)
    print(score)


main()
