"""Looks wording up and fills in its blanks."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("en")


@cache
def topic(name: str) -> dict[str, str]:
    entries: dict[str, str] = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    return entries


def say(key: str, /, **blanks: object) -> str:
    """The words for a key. An entry `key.one` is used in its place when `count` is 1."""
    name, _, entry = key.partition(".")
    entries = topic(name)
    if blanks.get("count") == 1 and f"{entry}.one" in entries:
        entry += ".one"
    return entries[entry].format_map(blanks)


def suggest(mistake: str, valid: Iterable[str]) -> str:
    """A sentence that offers the valid name nearest to a mistaken one."""
    from difflib import SequenceMatcher

    nearest = max(valid, key=lambda name: SequenceMatcher(None, mistake.lower(), name).ratio())
    return say("error.did_you_mean", name=nearest)
