"""Fu: the small points for how a hand is built and won."""

from functools import lru_cache
from typing import Final

from eastwind.game.score import Part, Unit
from eastwind.shapes import GroupKind, Wait
from eastwind.variants.riichi.reading import Reading
from eastwind.variants.riichi.yaku import all_runs, seven_pairs

NARROW_WAITS: Final = {wait: f"{wait}_wait" for wait in (Wait.EDGE, Wait.MIDDLE, Wait.PAIR)}
_PAIR: Final = GroupKind.PAIR
_RUN: Final = GroupKind.RUN


def fu_parts(win: Reading) -> list[Part]:
    """Every piece of the fu, with the rounding, so that the pieces add up."""
    if seven_pairs(win):
        return [_fu("seven_pairs", 25)]
    parts = [_fu("base", 20)]
    for index, group in enumerate(win.groups):
        if group.kind is _PAIR:
            if win.pair_fu:
                parts.append(_fu("value_pair", win.pair_fu, index))
        elif group.kind is not _RUN:
            parts.append(_for_set(group.kind, group.concealed, group.tiles[0].is_simple, index))
    if win.wait in NARROW_WAITS:
        parts.append(_fu(NARROW_WAITS[win.wait], 2, win.winning_group))
    if not win.self_drawn:
        if win.is_closed:
            parts.append(_fu("closed_ron", 10))
        elif len(parts) == 1:
            parts.append(_fu("open_minimum", 10))
    elif not (win.is_closed and all_runs(win)):
        parts.append(_fu("self_draw", 2))
    if rounding := -sum(part.value for part in parts) % 10:
        parts.append(_fu("rounding", rounding))
    return parts


@lru_cache(maxsize=64)
def _for_set(kind: GroupKind, concealed: bool, is_simple: bool, index: int) -> Part:
    value = 8 if kind is GroupKind.KAN else 2
    if concealed:
        value *= 2
    if not is_simple:
        value *= 2
    return _fu(f"{'concealed' if concealed else 'open'}_{kind}", value, index)


@lru_cache(maxsize=256)
def _fu(code: str, value: int, group: int | None = None) -> Part:
    return Part(f"fu_{code}", value, Unit.FU, group)
