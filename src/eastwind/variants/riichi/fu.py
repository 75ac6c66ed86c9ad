"""Fu: the small points for how a hand is built and won."""

from collections.abc import Iterator

from eastwind.game.score import Part, Unit
from eastwind.shapes import Group, GroupKind, Wait
from eastwind.variants.riichi.reading import Reading
from eastwind.variants.riichi.yaku import all_runs, seven_pairs

NARROW_WAITS = (Wait.EDGE, Wait.MIDDLE, Wait.PAIR)


def fu_parts(win: Reading) -> list[Part]:
    """Every piece of the fu, with the rounding, so that the pieces add up."""
    if seven_pairs(win):
        return [_fu("seven_pairs", 25)]
    parts = [_fu("base", 20), *_for_groups(win)]
    if win.wait in NARROW_WAITS:
        parts.append(_fu(f"{win.wait}_wait", 2, win.winning_group))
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


def _for_groups(win: Reading) -> Iterator[Part]:
    for index, group in enumerate(win.groups):
        if group.kind in (GroupKind.TRIPLET, GroupKind.KAN):
            yield _for_set(group, index)
        elif group.kind is GroupKind.PAIR and (value := win.pair_fu(group.tiles[0])):
            yield _fu("value_pair", value, index)


def _for_set(group: Group, index: int) -> Part:
    value = 8 if group.kind is GroupKind.KAN else 2
    if group.concealed:
        value *= 2
    if not group.tiles[0].is_simple:
        value *= 2
    return _fu(f"{'concealed' if group.concealed else 'open'}_{group.kind}", value, index)


def _fu(code: str, value: int, group: int | None = None) -> Part:
    return Part(f"fu_{code}", value, Unit.FU, group)
