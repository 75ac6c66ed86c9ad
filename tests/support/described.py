"""Scores a win written as the patterns' examples are."""

import eastwind as ew
from eastwind.game.score import Unit


def scored(text, rules="riichi", **situation):
    """`concealed + winning tile`, then melds, flags, `self_drawn`, `dealer`, `flowers 12f`."""
    tiles, *details = (part.strip() for part in text.split(","))
    concealed, winning_tile = tiles.split(" + ")
    flowers = [detail.split()[1] for detail in details if detail.startswith("flowers ")]
    melds = [detail for detail in details if " " in detail and not detail.startswith("flowers ")]
    flags = {detail for detail in details if " " not in detail} - {"self_drawn", "dealer"}
    return ew.score(
        ew.Hand.parse(concealed, melds, rules=rules),
        winning_tile,
        self_drawn="self_drawn" in details,
        seat_wind="E" if "dealer" in details else "S",
        flags=flags,
        flowers=flowers,
        **situation,
    )


def patterns(text, rules="riichi", **situation):
    parts = scored(text, rules, **situation).parts
    return {part.code: part.value for part in parts if part.unit is not Unit.FU}
