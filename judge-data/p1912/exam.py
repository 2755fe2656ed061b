"""BOJ 1912: 연속합. Dynamic programming.

The best run that ends at a term is that term alone, or the best run that ends just before it,
made one longer. The answer is the best of these. O(n).

Submit as Python 3 or PyPy3.
"""


def main() -> None:
    input()
    terms = list(map(int, input().split()))
    ending_here = 0
    best = terms[0]  # Not 0: a run may not be empty, and all terms may be negative.
    for term in terms:
        ending_here = max(term, ending_here + term)
        best = max(best, ending_here)
    print(best)


main()
