"""BOJ 1967: 트리의 지름. Two depth-first searches.

From any node, a farthest one is an end of a longest path, so a second search from there finds the
other end. The stack is a list, since a chain is deeper than Python lets recursion go. O(n).

Submit as Python 3 or PyPy3.
"""

import sys

ROOT = 1
NO_NODE = 0


def farthest_from(start: int, tree: list[list[tuple[int, int]]]) -> tuple[int, int]:
    """The distance to a farthest node, and that node."""
    farthest = (0, start)
    stack = [(start, NO_NODE, 0)]
    while stack:
        node, previous, distance = stack.pop()
        farthest = max(farthest, (distance, node))
        for neighbour, weight in tree[node]:
            if neighbour != previous:
                stack.append((neighbour, node, distance + weight))
    return farthest


def main() -> None:
    read = sys.stdin.readline
    nodes = int(read())
    tree: list[list[tuple[int, int]]] = [[] for _ in range(nodes + 1)]
    for _ in range(nodes - 1):
        parent, child, weight = map(int, read().split())
        tree[parent].append((child, weight))
        tree[child].append((parent, weight))
    _, end = farthest_from(ROOT, tree)
    diameter, _ = farthest_from(end, tree)
    print(diameter)


main()
