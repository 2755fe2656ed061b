"""BOJ 23291: 어항 정리. Simulation.

A pile is a list of columns, each from the bottom up, so flattening just joins them. Rolling up and
folding both take columns off the left and add their tanks to the tops of the rest.

Submit as Python 3 or PyPy3.
"""

import sys

Pile = list[list[int]]


def feed_emptiest(tanks: list[int]) -> list[int]:
    fewest = min(tanks)
    return [fish + 1 if fish == fewest else fish for fish in tanks]


def roll_up(tanks: list[int]) -> Pile:
    pile = [[fish] for fish in tanks]
    width = 1
    while len(pile[0]) <= len(pile) - width:
        lifted, pile = pile[:width], pile[width:]
        # Turned clockwise, the rightmost column lies lowest, with its bottom on the left.
        for column in reversed(lifted):
            for i, fish in enumerate(column):
                pile[i].append(fish)
        width = len(lifted[0])
    return pile


def fold(pile: Pile) -> Pile:
    half = len(pile) // 2
    return [below + above[::-1] for below, above in zip(pile[half:], reversed(pile[:half]))]


def share(pile: Pile) -> Pile:
    after = [column[:] for column in pile]
    for x, column in enumerate(pile):
        for y, fish in enumerate(column):
            for nx, ny in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
                if 0 <= nx < len(pile) and 0 <= ny < len(pile[nx]) and fish > pile[nx][ny]:
                    moving = (fish - pile[nx][ny]) // 5
                    after[x][y] -= moving
                    after[nx][ny] += moving
    return after


def flatten(pile: Pile) -> list[int]:
    return [fish for column in pile for fish in column]


def main() -> None:
    read = sys.stdin.readline
    _, allowed = map(int, read().split())
    tanks = list(map(int, read().split()))
    tidyings = 0
    while max(tanks) - min(tanks) > allowed:
        tanks = feed_emptiest(tanks)
        tanks = flatten(share(roll_up(tanks)))
        tanks = flatten(share(fold(fold([[fish] for fish in tanks]))))
        tidyings += 1
    print(tidyings)


main()
