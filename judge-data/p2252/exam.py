"""BOJ 2252: 줄 세우기. Topological sort.

Count for each student those who must go first. Whoever waits for nobody joins the line, and then
those behind wait for one fewer. O(N + M).

Submit as Python 3 or PyPy3.
"""

import sys
from collections import deque


def main() -> None:
    read = sys.stdin.readline
    students, pairs = map(int, read().split())
    followers: list[list[int]] = [[] for _ in range(students + 1)]
    waits_for = [0] * (students + 1)
    for _ in range(pairs):
        ahead, behind = map(int, read().split())
        followers[ahead].append(behind)
        waits_for[behind] += 1

    ready = deque(student for student in range(1, students + 1) if waits_for[student] == 0)
    line = []
    while ready:
        student = ready.popleft()
        line.append(student)
        for behind in followers[student]:
            waits_for[behind] -= 1
            if waits_for[behind] == 0:
                ready.append(behind)
    print(*line)


main()
