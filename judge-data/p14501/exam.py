"""BOJ 14501: 퇴사. Dynamic programming.

best[day] is the most that can be earned from that day on: either rest, or take the day's job and
go on from the day after it ends. Fill the table from the last day back. O(N).

Submit as Python 3 or PyPy3.
"""

import sys


def most_pay(jobs: list[list[int]]) -> int:
    days = len(jobs)
    best = [0] * (days + 1)
    for day in reversed(range(days)):
        length, pay = jobs[day]
        best[day] = best[day + 1]
        if day + length <= days:
            best[day] = max(best[day], pay + best[day + length])
    return best[0]


def main() -> None:
    read = sys.stdin.readline
    days = int(read())
    jobs = [list(map(int, read().split())) for _ in range(days)]
    print(most_pay(jobs))


main()
