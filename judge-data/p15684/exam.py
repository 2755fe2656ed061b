"""BOJ 15684: 사다리 조작. Backtracking with pruning.

Try to add 0, 1, 2 and then 3 rungs, each set in one order only. A new rung makes two tokens
trade their ends, so give up when more than two tokens end wrong for each rung left to add.
At most O((N × H)³) ladders, and far fewer after pruning.

Many programs prune on "every gap needs an even number of rungs". BOJ accepts that, but it is
false: six rungs that zigzag between three lines bring every token home, with three in each gap.

Submit as Python 3 or PyPy3.
"""

import sys

MOST_RUNGS = 3


class Ladder:
    def __init__(self, lines: int, levels: int) -> None:
        self.lines = lines
        # Gap b is right of line b. Gaps 0 and N stay empty, which saves checking the edges.
        self.rungs = [[False] * (lines + 1) for _ in range(levels)]
        self.places = [(level, gap) for level in range(levels) for gap in range(1, lines)]

    def toggle(self, level: int, gap: int) -> None:
        self.rungs[level][gap] = not self.rungs[level][gap]

    def has_room(self, level: int, gap: int) -> bool:
        rungs = self.rungs[level]
        return not (rungs[gap - 1] or rungs[gap] or rungs[gap + 1])

    def descend(self, line: int) -> int:
        for rungs in self.rungs:
            if rungs[line]:
                line += 1
            elif rungs[line - 1]:
                line -= 1
        return line

    def can_fix(self, to_add: int, first_place: int) -> bool:
        wrong = sum(self.descend(line) != line for line in range(1, self.lines + 1))
        if wrong == 0:
            return True
        if wrong > 2 * to_add:
            return False
        for place in range(first_place, len(self.places)):
            level, gap = self.places[place]
            if self.has_room(level, gap):
                self.toggle(level, gap)
                fixed = self.can_fix(to_add - 1, place + 1)
                self.toggle(level, gap)
                if fixed:
                    return True
        return False


def fewest_rungs(ladder: Ladder) -> int:
    for to_add in range(MOST_RUNGS + 1):
        if ladder.can_fix(to_add, 0):
            return to_add
    return -1


def main() -> None:
    read = sys.stdin.readline
    lines, given, levels = map(int, read().split())
    ladder = Ladder(lines, levels)
    for _ in range(given):
        level, gap = map(int, read().split())
        ladder.toggle(level - 1, gap)
    print(fewest_rungs(ladder))


main()
