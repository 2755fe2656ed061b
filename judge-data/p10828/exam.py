"""BOJ 10828: 스택. A stack.

A list is a stack whose top is its end, where `append` and `pop` take O(1).

Submit as Python 3 or PyPy3.
"""

import sys

NOTHING = -1


def main() -> None:
    read = sys.stdin.readline
    stack = []
    for _ in range(int(read())):
        words = read().split()
        command = words[0]
        if command == "push":
            stack.append(int(words[1]))
        elif command == "pop":
            print(stack.pop() if stack else NOTHING)
        elif command == "top":
            print(stack[-1] if stack else NOTHING)
        elif command == "size":
            print(len(stack))
        else:
            print(0 if stack else 1)


main()
