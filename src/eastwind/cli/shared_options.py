"""Options that several commands take."""

import tomllib
from typing import Annotated

from typer import Argument, Option

from eastwind.game.options import RuleError
from eastwind.records.text import read_text
from eastwind.rules import DEFAULT_PRESET, RuleSet, ruleset
from eastwind.tiles import quote
from eastwind.words import say

Tiles = Annotated[
    list[str] | None, Argument(metavar="HAND", help="Concealed tiles, such as 234m56799p34678s.")
]
Melds = Annotated[
    list[str] | None,
    Option("--meld", "--melds", help="A declared set, such as 'pon 777z'. Repeat for more."),
]
Rules = Annotated[
    str | None, Option("--rules", metavar="NAME|FILE", help="A preset, or a TOML file of rules.")
]
Changes = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="A house rule. `eastwind rules NAME` lists them."),
]
Batch = Annotated[
    str | None,
    Option(metavar="FILE", help="Answer each line of a JSON Lines file; - is standard input."),
]
AsJson = Annotated[bool, Option("--json", help="Answer in JSON.")]


def chosen_rules(rules: str | None, changes: list[str] | None) -> RuleSet:
    preset = rules or DEFAULT_PRESET
    is_path = any(mark in preset for mark in "./\\")
    preset, options = _read_rules_file(preset) if is_path else (preset, {})
    return ruleset(preset, **options | house_rules(changes))


def house_rules(changes: list[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for change in changes or ():
        name, equals, value = change.partition("=")
        if not equals:
            raise RuleError(say("error.bad_change", text=quote(change)))
        options[name.strip().lower().replace("-", "_")] = value
    return options


def _read_rules_file(path: str) -> tuple[str, dict[str, object]]:
    """`preset = "wrc"` and options, at the top or under `[options]`."""
    try:
        options = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise RuleError(say("error.bad_toml", path=path, cause=error)) from None
    if isinstance(options.get("options"), dict):
        options |= options.pop("options")
    return str(options.pop("preset", DEFAULT_PRESET)), options
