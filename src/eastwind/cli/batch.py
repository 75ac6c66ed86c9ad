"""`--batch`: one JSON object in, one line of JSON out."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from eastwind import EastwindError, Hand, ImpossibleHand, NotAWin, RuleSet, ruleset
from eastwind.cli.shared_options import assignments, chosen_rules
from eastwind.records.text import MEGABYTE, read_text
from eastwind.tiles import quote
from eastwind.words import say

LARGEST_BATCH = 200 * MEGABYTE
_DECODER = json.JSONDecoder()
_GAP = re.compile(r"[\s,\[\]]*")  # Also lets one JSON array stand for the lines.
_REST_OF_OBJECT = re.compile(r".*(?:\n(?!\{).*)*")

Answer = dict[str, Any]


class Case:
    """One line of a batch. A key that is null counts as absent."""

    def __init__(self, line: dict[str, Any], rules: RuleSet, changes: dict[str, object]) -> None:
        self._line = {key: value for key, value in line.items() if value is not None}
        named = self.get("rules", "")
        self.rules = ruleset(named, **changes) if named else rules

    def hand(self) -> Hand:
        return Hand.parse(self.need("hand"), self.get("melds", "", list), rules=self.rules)

    def need(self, key: str) -> Any:
        if key not in self._line:
            raise EastwindError(say("error.missing_key", name=key))
        return self._line[key]

    def get(self, key: str, default: object, *other_types: type) -> Any:
        value = self._line.get(key, default)
        if type(value) not in (type(default), *other_types):
            raise EastwindError(say("error.bad_key", name=key, value=quote(value)))
        return value


def answer_batch(
    path: str, rules: str | None, changes: list[str] | None, answer: Callable[[Case], Answer]
) -> None:
    """A line that cannot be answered gets an `error`, and the rest go on."""
    usual, options = chosen_rules(rules, changes), assignments(changes)
    unreadable: list[int] = []
    for number, line in _objects(read_text(path, LARGEST_BATCH)):
        if line is None:
            unreadable.append(number)
            reason = say("error.not_an_object", line=number)
            print(json.dumps({"id": None, "error": "malformed", "reason": reason}))
            continue
        try:
            result = answer(Case(line, usual, options))
        except EastwindError as error:
            result = {"error": _error_code(error), "reason": str(error)}
        print(json.dumps({"id": line.get("id"), **result}))
    if unreadable:
        raise EastwindError(
            say("error.unreadable_lines", count=len(unreadable), line=unreadable[0])
        )


def _error_code(error: EastwindError) -> str:
    if isinstance(error, NotAWin):
        return error.reason.code
    return "impossible" if isinstance(error, ImpossibleHand) else "malformed"


def _objects(text: str) -> Iterator[tuple[int, dict[str, Any] | None]]:
    """Each object with the line that it starts on, or None for what is no object."""
    at, counted, number = 0, 0, 1
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        at = gap.end()
        number, counted = number + text.count("\n", counted, at), at
        value, at = _next_value(text, at)
        yield number, value if isinstance(value, dict) else None


def _next_value(text: str, at: int) -> tuple[object, int]:
    """With where it ends. What is not JSON is None, and ends at the next line that opens one."""
    if at and text[at - 1] != "\n":  # Inside an array, the next such line may be far off.
        with suppress(ValueError, RecursionError):
            return _DECODER.raw_decode(text, at)
    rest = _REST_OF_OBJECT.match(text, at)
    assert rest is not None
    try:
        value, length = _DECODER.raw_decode(rest[0])
    except (ValueError, RecursionError):
        return None, rest.end()
    return value, at + length
