"""BOJ 17825: 주사위 윷놀이. Backtracking.

Give each square a number of its own, since points repeat and paths share squares. Then try each
piece for each roll, and undo the move afterwards. At most 4^10 ways, and far fewer are legal.

Submit as Python 3 or PyPy3.
"""

import sys

START, FINISH = 0, 32
PIECES = 4
# Squares 0 to 20 are the rim, 21 to 23, 24 to 25 and 26 to 28 the branches, 29 to 31 the middle.
POINTS = [*range(0, 41, 2), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
# Every square leads to the next number, except at the end of a path.
PATH_ENDS = {20: FINISH, 23: 29, 25: 29, 31: 20, FINISH: FINISH}
TURNS_INWARDS = {5: 21, 10: 24, 15: 26}


def next_square(square: int) -> int:
    return PATH_ENDS.get(square, square + 1)


def destination(square: int, roll: int) -> int:
    square = TURNS_INWARDS.get(square, next_square(square))
    for _ in range(roll - 1):
        square = next_square(square)
    return square


def best_score(pieces: list[int], rolls: list[int], turn: int) -> int:
    if turn == len(rolls):
        return 0
    best = 0
    for i in range(PIECES):
        origin = pieces[i]
        if origin == FINISH:
            continue
        target = destination(origin, rolls[turn])
        if target != FINISH and target in pieces:
            continue
        pieces[i] = target
        best = max(best, POINTS[target] + best_score(pieces, rolls, turn + 1))
        pieces[i] = origin
    return best


def main() -> None:
    rolls = list(map(int, sys.stdin.readline().split()))
    print(best_score([START] * PIECES, rolls, 0))


main()
