"""BOJ 1753: 최단경로. Dijkstra's algorithm.

The heap hands out the shortest path found so far. No weight is negative, so nothing can beat it,
and its last vertex is settled. O(E log E).

Submit as Python 3 or PyPy3.
"""

import heapq
import sys

UNREACHED = 10**9


def distances_from(start: int, graph: list[list[tuple[int, int]]]) -> list[int]:
    distances = [UNREACHED] * len(graph)
    distances[start] = 0
    heap = [(0, start)]
    while heap:
        distance, vertex = heapq.heappop(heap)
        if distance > distances[vertex]:
            continue  # A shorter path came out first, and has followed these edges.
        for neighbour, weight in graph[vertex]:
            further = distance + weight
            if further < distances[neighbour]:
                distances[neighbour] = further
                heapq.heappush(heap, (further, neighbour))
    return distances


def main() -> None:
    read = sys.stdin.readline
    vertices, edges = map(int, read().split())
    start = int(read())
    graph: list[list[tuple[int, int]]] = [[] for _ in range(vertices + 1)]
    for _ in range(edges):
        u, v, weight = map(int, read().split())
        graph[u].append((v, weight))
    distances = distances_from(start, graph)[1:]
    print("\n".join("INF" if distance == UNREACHED else str(distance) for distance in distances))


main()
