import heapq

n = int(input())
sea = {(r, c): int(cell) for r in range(n) for c, cell in enumerate(input().split())}
shark = next(cell for cell in sea if sea[cell] == 9)
sea[shark] = 0


def nearest_meal(size):
    heap, seen = [(0, shark)], {shark}
    while heap:
        distance, (r, c) = heapq.heappop(heap)
        if 0 < sea[r, c] < size:
            return distance, (r, c)
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if cell in sea and cell not in seen and sea[cell] <= size:
                seen.add(cell)
                heapq.heappush(heap, (distance + 1, cell))


size, eaten, seconds = 2, 0, 0
while meal := nearest_meal(size):
    seconds += meal[0]
    shark = meal[1]
    sea[shark] = 0
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(seconds)
