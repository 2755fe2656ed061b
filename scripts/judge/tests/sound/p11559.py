rows = [input() for _ in range(12)]
columns = ["".join(column).replace(".", "")[::-1] for column in zip(*rows)]
chains = 0
while True:
    puyos = {(x, y): puyo for x, column in enumerate(columns) for y, puyo in enumerate(column)}
    popped = set()
    for start, colour in puyos.items():
        group = [start]
        for x, y in group:
            for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if puyos.get(cell) == colour and cell not in group:
                    group.append(cell)
        if len(group) >= 4:
            popped.update(group)
    if not popped:
        break
    columns = [[p for y, p in enumerate(col) if (x, y) not in popped] for x, col in enumerate(columns)]
    chains += 1
print(chains)
