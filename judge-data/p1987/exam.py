"""BOJ 1987: 알파벳. DFS with backtracking and a bitmask.

Try every walk, with the letters used so far as the bits of one number. What can follow depends
only on the cell and those letters, so each cell remembers the letters that it was last entered
with, and a repeat is pruned. Exponential in the 26 letters at worst.

Submit as Python 3 or PyPy3.
"""

import sys

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def longest_walk(letters: list[list[int]]) -> int:
    rows, cols = len(letters), len(letters[0])
    last_used = [[0] * cols for _ in range(rows)]
    longest = 0

    def walk(row: int, col: int, used: int, length: int) -> None:
        nonlocal longest
        if last_used[row][col] == used:
            return
        last_used[row][col] = used
        longest = max(longest, length)
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and not used & letters[r][c]:
                walk(r, c, used | letters[r][c], length + 1)

    walk(0, 0, letters[0][0], 1)
    return longest


def main() -> None:
    read = sys.stdin.readline
    rows, _ = map(int, read().split())
    letters = [[1 << (ord(letter) - ord("A")) for letter in read().strip()] for _ in range(rows)]
    print(longest_walk(letters))


main()
