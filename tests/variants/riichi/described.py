"""Scores a win written as the examples of the yaku are."""

import eastwind as ew
from eastwind.game.score import Unit


def scored(text, rules="riichi", **situation):
    """`concealed + winning tile`, then any melds, `self_drawn`, `dealer` and flags."""
    tiles, *details = (part.strip() for part in text.split(","))
    concealed, winning_tile = tiles.split(" + ")
    melds = [detail for detail in details if " " in detail]
    flags = set(details) - {*melds, "self_drawn", "dealer"}
    return ew.score(
        ew.Hand.parse(concealed, melds, rules=rules),
        winning_tile,
        self_drawn="self_drawn" in details,
        seat_wind="E" if "dealer" in details else "S",
        flags=flags,
        **situation,
    )


def patterns(text, rules="riichi", **situation):
    parts = scored(text, rules, **situation).parts
    return {part.code: part.value for part in parts if part.unit is not Unit.FU}
