stones = [tuple(map(int, input().split())) for _ in range(int(input()))]
for r in range(1, 20):
    print(*(int((r, c) in stones) for c in range(1, 20)))
