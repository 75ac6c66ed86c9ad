"""Finds the best reading of a winning hand and adds up its value."""

from collections.abc import Iterator
from typing import NamedTuple

from eastwind.game.reason import Reason
from eastwind.game.score import Part, Score, Situation, Unit
from eastwind.shapes import Holding, with_actual_tiles
from eastwind.tiles import Tile
from eastwind.variants.riichi.dora import dora_parts
from eastwind.variants.riichi.fu import fu_parts
from eastwind.variants.riichi.options import RiichiOptions
from eastwind.variants.riichi.points import YAKUMAN_BASE, base_points, shares
from eastwind.variants.riichi.reading import Flag, Reading
from eastwind.variants.riichi.yaku import YAKU
from eastwind.variants.riichi.yakuman import YAKUMAN

RENHOU = Part("renhou", 5, Unit.HAN)


class Worth(NamedTuple):
    """Compared in this order. A true yakuman outranks a counted one of the same base."""

    base: int
    yakuman: int
    han: int
    fu: int


class Valuation(NamedTuple):
    worth: Worth
    reading: Reading
    parts: list[Part]
    limit: str | None


def score(
    holding: Holding, tile: Tile, situation: Situation, options: RiichiOptions
) -> Score | Reason:
    splits = holding.completed_by(tile, situation.self_drawn)
    found = [Reading(groups, index, tile, situation, options) for groups, index in splits]
    if not found:
        return Reason("incomplete", (tile,))
    bonus = dora_parts((*holding.all_tiles, tile), situation)
    valuations = [valuation for win in found for valuation in _valuations(win, bonus)]
    if not valuations:
        return Reason("no_yaku", (tile,))
    worth, win, parts, limit = max(valuations, key=lambda valuation: valuation.worth)
    return Score(
        parts=tuple(parts),
        groups=with_actual_tiles(win.groups, holding.tiles, tile, win.winning_group),
        winning_group=win.winning_group,
        winning_tile=tile,
        base=worth.base,
        shares=shares(worth.base, dealer_wins=win.is_dealer, self_drawn=win.self_drawn),
        limit=limit,
    )


def _valuations(win: Reading, bonus: list[Part]) -> Iterator[Valuation]:
    if limit_hands := _parts(YAKUMAN.found_in(win), Unit.YAKUMAN):
        yield _as_yakuman(win, limit_hands)
        return
    if yaku := _parts(YAKU.found_in(win), Unit.HAN):
        yield _in_han(win, yaku + bonus)
    if win.options.renhou and Flag.FIRST_TURN in win.flags:
        yield _in_han(win, [RENHOU])


def _parts(found: dict[str, int], unit: Unit) -> list[Part]:
    return [Part(code, value, unit) for code, value in found.items()]


def _as_yakuman(win: Reading, parts: list[Part]) -> Valuation:
    if not win.options.yakuman_stack:
        parts = [max(parts, key=lambda part: part.value)]
    multiple = sum(part.value for part in parts)
    return Valuation(Worth(multiple * YAKUMAN_BASE, multiple, 0, 0), win, parts, None)


def _in_han(win: Reading, han_parts: list[Part]) -> Valuation:
    small_points = fu_parts(win)
    han, fu = (sum(part.value for part in parts) for parts in (han_parts, small_points))
    base, limit = base_points(han, fu, win.options)
    return Valuation(Worth(base, 0, han, fu), win, han_parts + small_points, limit)
