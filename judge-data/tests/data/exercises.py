"""The rules and official limits of CodeUp 6001-6094: the source of their expected outputs.

    python3 exercises.py 6025 < NAME.in > NAME.out

Without a number it serves exercises.rs: see `serve`.
"""

import itertools
import math
import re
import sys
from decimal import Decimal
from fractions import Fraction
from typing import Any, Callable, Dict, Iterable, List, Tuple

Answer = Callable[[str], Any]
Limits = Callable[[str], bool]
Range = Tuple[int, int]

I32 = (-(2**31), 2**31 - 1)
NATURAL = (0, 2**31 - 1)
SHIFTED = (-(2**31) + 1, 2**31)
WIDENED = (-(2**31), 2**31)
CHAR, WORD, REAL = r"[!-~]", r"[0-9A-Za-z]+", r"-?\d{1,9}(\.\d+)?"


def ints(rule: Callable[..., Any]) -> Answer:
    return lambda text: rule(*map(int, text.split()))


def reals(rule: Callable[..., Any]) -> Answer:
    return lambda text: rule(*map(float, text.split()))


def words(rule: Callable[..., Any], between: Any = None) -> Answer:
    return lambda text: rule(*text.split(between))


def row(items: Iterable[Any]) -> str:
    return " ".join(map(str, items))


def until(stop: Any, items: List[Any], including: bool) -> List[Any]:
    return items[: items.index(stop) + including]


def terms_to_reach(total: int) -> int:
    """The least k with k(k + 1) / 2 >= total."""
    return (math.isqrt(8 * total - 7) + 1) // 2 if total > 0 else 0


def affine(a: int, m: int, d: int, n: int) -> int:
    return a * m ** (n - 1) + d * sum(m**i for i in range(n - 1))


def lcm(a: int, b: int) -> int:
    return a * b // math.gcd(a, b)


def form(pattern: str) -> Limits:
    return lambda text: re.fullmatch(pattern, text) is not None


def within(*ranges: Range, between: str = " ", also: Callable[..., Any] = lambda *_: True) -> Limits:
    """One plainly written integer from each range, which together satisfy `also`."""

    def check(text: str) -> bool:
        values = [int(word) for word in text.split()]
        plain = text == between.join(map(str, values)) and len(values) == len(ranges)
        return plain and all(a <= v <= b for v, (a, b) in zip(values, ranges)) and bool(also(*values))

    return check


def roll_call(values: Range) -> Limits:
    def check(text: str) -> bool:
        count, calls = text.split("\n")
        return within((1, 10000))(count) and within(*[values] * int(count))(calls)

    return check


def no_tie(value: Fraction, decimals: int) -> bool:
    return (value * 10**decimals).denominator != 2


def untied(pattern: str, decimals: int, value: Callable[..., Fraction]) -> Limits:
    return lambda text: form(pattern)(text) and no_tie(value(*map(Fraction, text.split())), decimals)


def safe_power(text: str) -> bool:
    """So close to a double that every sound `pow` gives that one."""
    base, exponent = map(float, text.split())
    power = base**exponent
    exact = Decimal(base) ** Decimal(exponent) if base else Decimal(power)
    near = abs(exact - Decimal(power)) <= Decimal(math.ulp(power)) / 4
    return form(f"{REAL} {REAL}")(text) and near and (base, exponent) != (0, 0)


NONE, ONE, TWO, THREE = form(""), within(I32), within(I32, I32), within(I32, I32, I32)
SEASONS = ["winter", "spring", "summer", "fall"]
REMARKS = {"A": "best!!!", "B": "good!!", "C": "run!", "D": "slowly~"}

# Both functions get the input without its last newline. A list is printed one item a line.
EXERCISES: Dict[int, Tuple[Limits, Answer]] = {
    6001: (NONE, lambda _: "Hello"),
    6002: (NONE, lambda _: "Hello World"),
    6003: (NONE, lambda _: ["Hello", "World"]),
    6004: (NONE, lambda _: "'Hello'"),
    6005: (NONE, lambda _: '"Hello World"'),
    6006: (NONE, lambda _: "\"!@#$%^&*()'"),
    6007: (NONE, lambda _: r'''"C:\Download\'hello'.py"'''),
    6008: (NONE, lambda _: r'print("Hello\nWorld")'),
    6009: (form(CHAR), str),
    6010: (lambda s: ONE(str(int(s))), int),
    6011: (form(REAL), float),
    6012: (within(I32, I32, between="\n"), ints(lambda a, b: [a, b])),
    6013: (form(f"{CHAR}\n{CHAR}"), words(lambda a, b: [b, a])),
    6014: (lambda s: form(REAL)(s) and s == repr(float(s)), reals(lambda x: [x] * 3)),
    6015: (TWO, ints(lambda a, b: [a, b])),
    6016: (form(f"{CHAR} {CHAR}"), words(lambda a, b: row([b, a]))),
    6017: (form(f"{CHAR}+( +{CHAR}+)*"), lambda s: row([s] * 3)),
    6018: (form(r"\d\d?:\d\d?"), str),
    6019: (form(r"\d{1,4}\.\d\d?\.\d\d?"), words(lambda y, m, d: f"{d}-{m}-{y}", ".")),
    6020: (form(r"\d{6}-\d{7}"), lambda s: s.replace("-", "")),
    6021: (form(r"[0-9A-Za-z]{5}"), list),
    6022: (form(r"\d{6}"), lambda s: row([s[:2], s[2:4], s[4:]])),
    6023: (form(r"\d\d?:\d\d?:\d\d?"), words(lambda h, m, s: m, ":")),
    6024: (form(f"{WORD} {WORD}"), words(lambda a, b: a + b)),
    6025: (TWO, ints(lambda a, b: a + b)),
    6026: (form(f"{REAL}\n{REAL}"), reals(lambda a, b: a + b)),
    6027: (ONE, ints("{:x}".format)),
    6028: (ONE, ints("{:X}".format)),
    6029: (lambda s: form("-?[0-9a-fA-F]+")(s) and ONE(str(int(s, 16))), lambda s: f"{int(s, 16):o}"),
    6030: (form("[A-Za-z]"), ord),
    6031: (within((32, 126)), ints(chr)),
    6032: (ONE, ints(lambda n: -n)),
    6033: (form("[!-}]"), lambda s: chr(ord(s) + 1)),
    6034: (TWO, ints(lambda a, b: a - b)),
    6035: (form(f"{REAL} {REAL}"), reals(lambda a, b: a * b)),
    6036: (form(WORD + r" [1-9]\d{0,2}"), words(lambda word, n: word * int(n))),
    6037: (form(r"[1-9]\d{0,2}\n[ -~]+"), words(lambda n, line: line * int(n), "\n")),
    6038: (within(I32, (0, 1000), also=lambda a, b: (a or b) and abs(a**b) < 2**63), ints(pow)),
    6039: (safe_power, reals(pow)),
    6040: (TWO, ints(lambda a, b: a // b)),
    6041: (TWO, ints(lambda a, b: a % b)),
    6042: (untied(REAL, 2, lambda x: x), reals("{:.2f}".format)),
    6043: (untied(f"{REAL} {REAL}", 3, lambda a, b: a / b), reals(lambda a, b: f"{a / b:.3f}")),
    6044: (
        within(NATURAL, NATURAL, also=lambda a, b: no_tie(Fraction(a, b), 2)),
        ints(lambda a, b: [a + b, a - b, a * b, a // b, a % b, f"{a / b:.2f}"]),
    ),
    6045: (THREE, ints(lambda *n: f"{sum(n)} {sum(n) / 3:.2f}")),
    6046: (within((-(2**30), 2**30 - 1)), ints(lambda n: 2 * n)),
    6047: (within((0, 10), (0, 10)), ints(lambda a, b: a * 2**b)),
    6048: (TWO, ints(lambda a, b: a < b)),
    6049: (TWO, ints(lambda a, b: a == b)),
    6050: (within(SHIFTED, SHIFTED), ints(lambda a, b: a <= b)),
    6051: (within(SHIFTED, SHIFTED), ints(lambda a, b: a != b)),
    6052: (ONE, ints(lambda n: n != 0)),
    6053: (ONE, ints(lambda n: n == 0)),
    6054: (TWO, ints(lambda *n: n.count(0) == 0)),
    6055: (TWO, ints(lambda *n: n.count(0) < 2)),
    6056: (TWO, ints(lambda *n: n.count(0) == 1)),
    6057: (TWO, ints(lambda *n: n.count(0) != 1)),
    6058: (TWO, ints(lambda *n: n.count(0) == 2)),
    6059: (ONE, ints(lambda n: -n - 1)),
    6060: (TWO, ints(lambda a, b: a & b)),
    6061: (TWO, ints(lambda a, b: a | b)),
    6062: (TWO, ints(lambda a, b: a ^ b)),
    6063: (TWO, ints(max)),
    6064: (within(*[WIDENED] * 3), ints(min)),
    6065: (
        within(*[NATURAL] * 3, also=lambda a, b, c: a * b * c % 2 == 0),
        ints(lambda *values: [n for n in values if n % 2 == 0]),
    ),
    6066: (within(*[NATURAL] * 3), ints(lambda *values: [["even", "odd"][n % 2] for n in values])),
    6067: (within(I32, also=bool), ints(lambda n: "ABCD"[2 * (n > 0) + n % 2])),
    6068: (within((0, 100)), ints(lambda n: "DCBA"[(n >= 40) + (n >= 70) + (n >= 90)])),
    6069: (form("[A-Za-z]"), lambda s: REMARKS.get(s, "what?")),
    6070: (within((1, 12)), ints(lambda month: SEASONS[month // 3 % 4])),
    6071: (lambda s: all(map(ONE, s.split("\n"))), ints(lambda *n: until(0, list(n), False))),
    6072: (within((1, 100)), ints(lambda n: list(range(n, 0, -1)))),
    6073: (within((1, 100)), ints(lambda n: list(reversed(range(n))))),
    6074: (form("[a-z]"), lambda s: row(until(s, list("abcdefghijklmnopqrstuvwxyz"), True))),
    6075: (within((0, 100)), ints(lambda n: list(range(n + 1)))),
    6076: (within((0, 100)), ints(lambda n: list(range(n + 1)))),
    6077: (within((0, 100)), ints(lambda n: sum(range(0, n + 1, 2)))),
    6078: (form(f"{CHAR}(\n{CHAR})*"), lambda s: until("q", s.split(), True)),
    # The limits allow 0, but sound solutions differ there.
    6079: (within((1, 1000)), ints(terms_to_reach)),
    6080: (
        within((1, 10), (1, 10)),
        ints(lambda n, m: [row([i + 1, j + 1]) for i in range(n) for j in range(m)]),
    ),
    6081: (form("[A-F]"), lambda s: [f"{s.upper()}*{i:X}={int(s, 16) * i:X}" for i in range(1, 16)]),
    6082: (
        within((1, 29)),
        ints(lambda n: row("X" if set(str(i)) & set("369") else i for i in range(1, n + 1))),
    ),
    6083: (
        within(*[(0, 127)] * 3),
        ints(lambda *n: ["%d %d %d" % mix for mix in itertools.product(*map(range, n))] + [math.prod(n)]),
    ),
    6084: (
        within(
            *[(1, 48000), (8, 32), (1, 5), (1, 6000)],
            also=lambda *n: n[1] % 8 == 0 and no_tie(Fraction(math.prod(n), 2**23), 1),
        ),
        ints(lambda *n: f"{math.prod(n) / 2**23:.1f} MB"),
    ),
    6085: (
        within(
            *[(1, 1024), (1, 1024), (4, 40)],
            also=lambda *n: n[2] % 4 == 0 and no_tie(Fraction(math.prod(n), 2**23), 2),
        ),
        ints(lambda *n: f"{math.prod(n) / 2**23:.2f} MB"),
    ),
    6086: (within((1, 10**8)), ints(lambda n: math.comb(terms_to_reach(n) + 1, 2))),
    6087: (within((1, 100)), ints(lambda n: row(i for i in range(1, n + 1) if i % 3))),
    6088: (within((0, 100), (0, 100), (1, 100)), ints(lambda a, d, n: a + d * (n - 1))),
    6089: (within((0, 10), (0, 10), (1, 10)), ints(lambda a, r, n: a * r ** (n - 1))),
    6090: (within(*[(-50, 50)] * 3, (1, 10)), ints(affine)),
    6091: (within(*[(1, 100)] * 3), ints(lambda a, b, c: lcm(a, lcm(b, c)))),
    6092: (roll_call((1, 23)), ints(lambda _, *calls: row(map(calls.count, range(1, 24))))),
    6093: (roll_call((1, 23)), ints(lambda _, *calls: row(reversed(calls)))),
    6094: (roll_call(I32), ints(lambda _, *calls: min(calls))),
}


def answer(number: int, text: str) -> str:
    result = EXERCISES[number][1](text.removesuffix("\n"))
    return "".join(f"{line}\n" for line in (result if isinstance(result, list) else [result]))


def is_official(number: int, text: str) -> bool:
    """Whether other people's programs may be judged on `text`."""
    try:
        return EXERCISES[number][0](text.removesuffix("\n"))
    except ValueError:
        return False


def serve(requests: str) -> str:
    """Maps each `NUMBER INPUT\\0` to `official OUTPUT\\0` or `beyond OUTPUT\\0`."""
    replies = []
    for request in requests.split("\0")[:-1]:
        number, text = request.split(" ", 1)
        kind = "official" if is_official(int(number), text) else "beyond"
        replies.append(f"{kind} {answer(int(number), text)}\0")
    return "".join(replies)


if __name__ == "__main__":
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    given = sys.stdin.buffer.read().decode("utf-8-sig").replace("\r\n", "\n")
    reply = answer(int(sys.argv[1]), given) if sys.argv[1:] else serve(given)
    sys.stdout.buffer.write(reply.encode())
