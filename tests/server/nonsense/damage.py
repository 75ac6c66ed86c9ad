"""Changes one thing in a valid value. Mostly it keeps the type, so as to get past validation."""

import json
import re
from copy import deepcopy

NAN, INFINITY = float("nan"), float("inf")
NUMBERS = [-1, 0, 1, 2, 3, 4, 5, 13, 60, 99, 255, 1000, 10**6, -(10**6), 10**12, 10**30, 10**400]
NUMBERS += [2**15, 2**31 - 1, 2**31, -(2**31) - 1, 2**53 + 1, 2**63 - 1, 2**63, -(2**63) - 1]
FRACTIONS = [NAN, INFINITY, -INFINITY, 1e308, -1e308, 5e-324, -0.0, 0.005, 1.5, 1e15, -1e11]
CHARACTERS = [
    *"\0\ud800\udfff\uffff\u202e\u200d\u0301\u3000\x1b\x85\t\r\n²٣\uff19ßİ東🀄",
    *"%\\'\"{}[]<&=+,.-/ 09",
]
UNSTORABLE = "\0\ud800"
TEXTS = ["", " ", "x" * 21, "x" * 41, "x" * 201, "ﷺ" * 20, "ΐ" * 40, "\ufb2c" * 20, "9" * 5000]
TEXTS += ["{name}", "{0.__class__}", "%s", "=1+1", "<b>", "[9z]", "'--", "..", "self", "__class__"]
TEXTS += ["null", "nan", "inf", "1e999", "-1", "0", "1/0", "1_0", "0001-01-01", "9999-12-31"]
TEXTS += ["preset", "name", "http://x", "0z", "8z", "0m", "1f", "11111m", "5m+5m", "pon", "?"]
OTHERS = [None, True, False, [], {}, [[]], [None], [0] * 4, {"": {}}, *FRACTIONS[:3], 0, 1, "", "0"]
WORDS = re.compile(r"\d|[^\W\d]+|\W")


def odd_number(number, rng):
    near = [number + 1, number - 1, -number, number * 10, number + 100, rng.randrange(6)]
    return rng.choice(rng.choices([near, NUMBERS, FRACTIONS], [5, 4, 1 + 5 * (number % 1 > 0)])[0])


def odd_text(text, rng, words=()):
    """`words` are right somewhere else, as another thing's id is."""
    parts, how = WORDS.findall(text), rng.randrange(9)
    if how == 0 or not parts:
        return rng.choice(TEXTS + CHARACTERS)
    if how == 1:
        return rng.choice(words or TEXTS)
    at = rng.randrange(len(parts))
    if how in (2, 8):
        parts.insert(at + rng.randrange(2), rng.choice(CHARACTERS if how == 2 else UNSTORABLE))
    elif how == 3:
        del parts[at : at + rng.choice([1, 2, len(parts)])]
    elif how == 4:
        parts[at:at] = parts[at : at + rng.randint(1, 5)] * rng.choice([1, 1, 4, 30])
    elif how == 5:
        parts[at] = rng.choice(TEXTS)
    else:
        parts[at] = str(rng.randrange(10)) if parts[at].isdigit() else rng.choice(parts)
    return "".join(parts)


def odd_list(items, rng):
    some = rng.sample(items, min(1, len(items))) or [rng.choice(NUMBERS)]
    shuffled = rng.sample(items, len(items))
    return rng.choice([[], shuffled, shuffled[1:], items + some, some + items[1:], some * 500])


def odd_object(fields, rng, words):
    name, rest = rng.choice([*fields] or ["extra"]), dict(fields)
    value = rest.pop(name, 1)
    return rng.choice([rest, rest, fields | {odd_text(name, rng, words): value}])


def odd(value, rng, words=()):
    match value if rng.random() < 0.9 else None:
        case bool():
            return not value
        case int() | float() if abs(value) < 1e100:
            return odd_number(value, rng)
        case str():
            return odd_text(value, rng, words)
        case list():
            return odd_list(value, rng)
        case dict():
            return odd_object(value, rng, words)
    return deepcopy(rng.choice(OTHERS + NUMBERS[:6]))


def places_in(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


def mutated(value, rng, words=()):
    """A copy that differs in one place. Tags are mostly spared, as they are checked first."""
    before = json.dumps(value)
    while True:
        root = [json.loads(before)]
        places = list(places_in(root))
        weights = [0.2 if key in ("type", "kind") or it is root else 1 for it, key in places]
        [(holder, key)] = rng.choices(places, weights)
        holder[key] = odd(holder[key], rng, words)
        if json.dumps(root[0]) != before:
            return root[0]


def odd_bytes(data, rng):
    at = rng.randrange(len(data) + 1)
    return rng.choice(
        [
            data[: min(at, len(data) - 1)],
            data[:at] + rng.randbytes(rng.randint(1, 4)) + data[at + rng.randrange(3) :],
            data[:at] + rng.choice([b"\0", b"\xff" * 4, b"\xed\xa0\x80", b"9" * 4400]) + data[at:],
            data + data[at:] + b"}",
            rng.choice([b"[" * 3000, b'{"a":' * 800, b"\xef\xbb\xbf" + data, rng.randbytes(20)]),
        ]
    )
