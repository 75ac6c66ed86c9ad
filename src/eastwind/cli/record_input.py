"""What `verify` and `convert` share: where a record comes from, and under which rules."""

from eastwind.cli.shared_options import chosen_rules, house_rules
from eastwind.records.text import decode, read_text
from eastwind.rules import RuleSet
from eastwind.words import say


def record_text(source: str) -> str:
    return decode(source.encode(errors="replace")) if _is_address(source) else read_text(source)


def source_name(source: str) -> str:
    if source == "-":
        return say("record.standard_input")
    return say("record.pasted_address") if _is_address(source) else source


def given_rules(
    rules: str | None, changes: list[str] | None
) -> tuple[RuleSet | None, dict[str, object]]:
    """The rules that replace a record's own, if any, and the house rules."""
    return chosen_rules(rules, changes) if rules else None, house_rules(changes)


def _is_address(source: str) -> bool:
    return "#json=" in source or source.startswith(("http://", "https://"))
