"""BOJ 4949: 균형잡힌 세상. A stack.

The bracket that was opened last must be closed first. The stack holds the closers that are still
owed, the next one on top. O(characters).

Submit as Python 3 or PyPy3.
"""

import sys

CLOSER = {"(": ")", "[": "]"}


def is_balanced(line: str) -> bool:
    owed = []
    for character in line:
        if character in CLOSER:
            owed.append(CLOSER[character])
        elif character in ")]" and (not owed or owed.pop() != character):
            return False
    return not owed


def main() -> None:
    for line in sys.stdin:
        if line.rstrip() == ".":  # Not strip: " ." is a line to answer.
            break
        print("yes" if is_balanced(line) else "no")


main()
