"""Finds the best reading of a hand and adds up its fan."""

from collections.abc import Iterator
from dataclasses import replace

from eastwind.game.score import Part, Situation, Unit
from eastwind.shapes import Holding
from eastwind.tiles import Tile
from eastwind.variants.chinese.pattern import Pattern, scored, total
from eastwind.variants.chinese.reading import loose
from eastwind.variants.mcr.linking_fan import LINKS
from eastwind.variants.mcr.options import McrOptions
from eastwind.variants.mcr.principles import links_in
from eastwind.variants.mcr.pung_fan import PUNG_FAN
from eastwind.variants.mcr.reading import McrReading
from eastwind.variants.mcr.tile_fan import TILE_FAN
from eastwind.variants.mcr.winning_fan import OPEN_HAND, WINNING_FAN

CHICKEN_HAND = Pattern("chicken_hand", 8, Unit.FAN, OPEN_HAND)
FLOWER_TILES = Pattern("flower_tiles", 1, Unit.FAN, f"{OPEN_HAND}, flowers 1f")

FAN = sorted(
    [
        *TILE_FAN,
        *PUNG_FAN,
        *WINNING_FAN,
        *(pattern for links in LINKS.values() for pattern, _ in links),
        CHICKEN_HAND,
        FLOWER_TILES,
    ],
    key=lambda pattern: -pattern.value,
)
"""The 81 fan as the Green Book has them, with one melded and one concealed kong listed apart."""

_MAINLAND_VALUES = {"two_concealed_kongs": 6, "melded_and_concealed_kong": 5}
_ALWAYS_CONCEALED = [pattern.code for pattern in FAN if "concealed_hand" in pattern.excludes]
_MAINLAND_EXCLUDES = {
    "all_green": ("half_flush",),
    "all_terminals": ("double_pung",),
    **dict.fromkeys(_ALWAYS_CONCEALED, ("fully_concealed_hand",)),
}
MAINLAND = {
    pattern.code: replace(
        pattern,
        value=_MAINLAND_VALUES.get(pattern.code, pattern.value),
        excludes=pattern.excludes + _MAINLAND_EXCLUDES.get(pattern.code, ()),
    )
    for pattern in FAN
}


def best_reading(
    holding: Holding, tile: Tile, situation: Situation, options: McrOptions
) -> tuple[McrReading, list[Part]] | None:
    """With the fan that count toward the minimum. None if the hand is not complete."""
    valued = _valued_readings(holding, tile, situation, options)
    return max(valued, key=lambda reading: total(reading[1]), default=None)


def flower_parts(situation: Situation, options: McrOptions) -> list[Part]:
    if flowers := situation.flowers:
        return [replace(FLOWER_TILES.part([loose(*flowers)]), value=len(flowers))]
    return [Part("no_flowers", 1, Unit.FAN)] if options.no_flowers_fan else []


def _valued_readings(
    holding: Holding, tile: Tile, situation: Situation, options: McrOptions
) -> Iterator[tuple[McrReading, list[Part]]]:
    for groups, index in holding.completed_by(tile, situation.self_drawn):
        win = McrReading(holding, groups, index, tile, situation)
        win.mainland = options.reading == "mainland"
        found = [
            *TILE_FAN.found_in(win),
            *PUNG_FAN.found_in(win),
            *links_in(win),
            *WINNING_FAN.found_in(win),
        ]
        if win.mainland:
            found = [(MAINLAND[pattern.code], groups) for pattern, groups in found]
        yield win, scored(found)
