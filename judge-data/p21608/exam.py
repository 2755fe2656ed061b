"""BOJ 21608: 상어 초등학교. Simulation.

Each pupil looks at every empty seat. The four tests are one tuple, with the counts negated so that
the smallest tuple is the best seat. O(size⁴).

Submit as Python 3 or PyPy3.
"""

import sys

EMPTY = 0
SCORES = [0, 1, 10, 100, 1000]
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def count_beside(room: list[list[int]], row: int, col: int, wanted: list[int]) -> int:
    count = 0
    for down, right in STEPS:
        r, c = row + down, col + right
        if 0 <= r < len(room) and 0 <= c < len(room) and room[r][c] in wanted:
            count += 1
    return count


def choose_seat(room: list[list[int]], liked: list[int]) -> tuple[int, int]:
    seats = []
    for row in range(len(room)):
        for col in range(len(room)):
            if room[row][col] == EMPTY:
                friends = count_beside(room, row, col, liked)
                empty = count_beside(room, row, col, [EMPTY])
                seats.append((-friends, -empty, row, col))
    _, _, row, col = min(seats)
    return row, col


def main() -> None:
    read = sys.stdin.readline
    size = int(read())
    room = [[EMPTY] * size for _ in range(size)]
    seated = []
    for _ in range(size * size):
        pupil, *liked = map(int, read().split())
        row, col = choose_seat(room, liked)
        room[row][col] = pupil
        seated.append((row, col, liked))
    print(sum(SCORES[count_beside(room, row, col, liked)] for row, col, liked in seated))


main()
