"""The table's wording, in the terms of the game being played."""

from eastwind.game.action import ActionKind
from eastwind.game.variant import Variant
from eastwind.words import say, topic


def in_terms(variant: Variant, key: str, /, **blanks: object) -> str:
    """An entry of the `table` topic. One that starts with the variant's `terms` comes first."""
    own = f"{variant.terms}.{key}"
    return say(f"table.{own if own in topic('table') else key}", **blanks)


def action_label(variant: Variant, kind: str, *, drawn: bool = False) -> str:
    self_drawn = kind == ActionKind.WIN and drawn
    return in_terms(variant, "action.win_drawn" if self_drawn else f"action.{kind}")
