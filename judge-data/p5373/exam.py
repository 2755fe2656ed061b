"""BOJ 5373: 큐빙. Simulation.

A move turns the stickers of its own face, and passes on four strips of three stickers around it.
Write the strips down once from this net, and let three clockwise turns make an anticlockwise one.
Every face is numbered like U. O(moves).

          0 1 2
          3 U 5
          6 7 8
      L     F     R     B
            D

Submit as Python 3 or PyPy3.
"""

import sys

COLOURS = {"U": "w", "D": "y", "F": "r", "B": "o", "L": "g", "R": "b"}
# A clockwise turn moves each strip to the next, sticker by sticker, and the last to the first.
STRIPS = {
    "U": [("F", [0, 1, 2]), ("L", [0, 1, 2]), ("B", [0, 1, 2]), ("R", [0, 1, 2])],
    "D": [("F", [6, 7, 8]), ("R", [6, 7, 8]), ("B", [6, 7, 8]), ("L", [6, 7, 8])],
    "F": [("U", [6, 7, 8]), ("R", [0, 3, 6]), ("D", [2, 1, 0]), ("L", [8, 5, 2])],
    "B": [("U", [2, 1, 0]), ("L", [0, 3, 6]), ("D", [6, 7, 8]), ("R", [8, 5, 2])],
    "L": [("U", [0, 3, 6]), ("F", [0, 3, 6]), ("D", [0, 3, 6]), ("B", [8, 5, 2])],
    "R": [("U", [8, 5, 2]), ("B", [0, 3, 6]), ("D", [8, 5, 2]), ("F", [8, 5, 2])],
}
# Where each sticker of the turned face comes from.
TURNED_FROM = [6, 3, 0, 7, 4, 1, 8, 5, 2]

Cube = dict[str, list[str]]


def turn_face(cube: Cube, face: str) -> None:
    stickers = cube[face]
    cube[face] = [stickers[place] for place in TURNED_FROM]


def pass_strips(cube: Cube, face: str) -> None:
    last_side, last_places = STRIPS[face][-1]
    carried = [cube[last_side][place] for place in last_places]
    for side, places in STRIPS[face]:
        stickers = cube[side]
        for i in range(3):
            carried[i], stickers[places[i]] = stickers[places[i]], carried[i]


def up_face_after(moves: list[str]) -> str:
    cube = {face: [colour] * 9 for face, colour in COLOURS.items()}
    for move in moves:
        for _ in range(1 if move[1] == "+" else 3):
            turn_face(cube, move[0])
            pass_strips(cube, move[0])
    return "".join(cube["U"])


def main() -> None:
    read = sys.stdin.readline
    for _ in range(int(read())):
        read()  # The number of moves.
        up = up_face_after(read().split())
        print(up[:3], up[3:6], up[6:], sep="\n")


main()
