"""CodeUp 6098: 성실한 개미. Simulation on a two-dimensional list.

Mark the cell, stop on food, else go right, else go down, else stop. The wall round the box keeps
the ant inside, so no step needs a bounds check.

Submit as Python 3: CodeUp lists no PyPy.
"""

SIDE = 10
WALL, FOOD, VISITED = 1, 2, 9


def walk(box: list[list[int]]) -> None:
    row, col = 1, 1
    while box[row][col] != FOOD:  # Look before marking: the start may hold the food.
        box[row][col] = VISITED
        if box[row][col + 1] != WALL:
            col += 1
        elif box[row + 1][col] != WALL:
            row += 1
        else:
            break
    box[row][col] = VISITED


def main() -> None:
    box = [list(map(int, input().split())) for _ in range(SIDE)]
    walk(box)
    for line in box:
        print(*line)


main()
