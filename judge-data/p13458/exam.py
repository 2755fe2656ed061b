"""BOJ 13458: 시험 감독. Math.

A room needs its chief, and assistants for whoever is left: a division, rounded up. O(N).

Submit as Python 3 or PyPy3.
"""

import sys


def supervisors(candidates: int, per_chief: int, per_assistant: int) -> int:
    left = max(0, candidates - per_chief)
    assistants = (left + per_assistant - 1) // per_assistant
    return 1 + assistants


def main() -> None:
    read = sys.stdin.readline
    read()
    rooms = list(map(int, read().split()))
    per_chief, per_assistant = map(int, read().split())
    print(sum(supervisors(candidates, per_chief, per_assistant) for candidates in rooms))


main()
