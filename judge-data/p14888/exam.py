"""BOJ 14888: 연산자 끼워넣기. Backtracking.

At each gap, try every kind of operator that is still in stock, and put it back afterwards. Choosing
a kind, not one operator out of the ten, leaves at most 25,200 arrangements.

Submit as Python 3 or PyPy3.
"""

import sys

ADD, SUBTRACT, MULTIPLY, DIVIDE = 0, 1, 2, 3


def apply(operator: int, value: int, number: int) -> int:
    if operator == ADD:
        return value + number
    if operator == SUBTRACT:
        return value - number
    if operator == MULTIPLY:
        return value * number
    if value < 0:
        return -(-value // number)  # Python's // rounds down, not towards zero.
    return value // number


def all_results(value: int, numbers: list[int], stock: list[int]) -> list[int]:
    if not numbers:
        return [value]
    results = []
    for operator in (ADD, SUBTRACT, MULTIPLY, DIVIDE):
        if stock[operator] > 0:
            stock[operator] -= 1
            results += all_results(apply(operator, value, numbers[0]), numbers[1:], stock)
            stock[operator] += 1
    return results


def main() -> None:
    read = sys.stdin.readline
    read()
    numbers = list(map(int, read().split()))
    stock = list(map(int, read().split()))
    results = all_results(numbers[0], numbers[1:], stock)
    print(max(results))
    print(min(results))


main()
