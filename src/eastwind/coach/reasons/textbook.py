"""When a teacher would show the textbook move, though the hard player rates another higher."""

from eastwind.analysis.danger import threats
from eastwind.coach.costs import Cost
from eastwind.coach.reasons.blocks import broken
from eastwind.coach.reasons.margins import (
    A_PUSH,
    A_RISK,
    A_TRACE,
    ALIKE,
    RISK,
    deals_in_less,
    is_safer,
    is_worth_more,
    wins_more,
)
from eastwind.coach.reasons.move import A_CHANCE, FURTHEST, Move
from eastwind.coach.reasons.patterns import on_the_way
from eastwind.coach.reasons.shape import is_lone, value_honour
from eastwind.coach.reasons.threat import in_riichi
from eastwind.game.action import CALLS, DISCARDS, ActionKind
from eastwind.tiles import Tile

LIKELIER = 1.2
"""A move that wins this many times as often has more than doubt on its side."""


def allowance(move: Move, other: Move) -> float | None:
    """How many near ties `move` may trail by, and still be shown. None if it is not the plainer."""
    if feeds_a_riichi(other) and not move.is_meld and move.shanten <= other.shanten:
        return 3
    if move.kind is ActionKind.PASS and other.is_meld:
        is_idle = _is_idle(other, move) or risks_for_nothing(move, other)
        return 2 if _opens_for_a_long_shot(other) else 1 if is_idle else None
    if move.kind is ActionKind.ABORT:
        return None if other.aim and not other.aim.is_of_sets else 2
    if move.is_meld and move.action == other.action:
        return 1 if _harms_less(move, other) else None
    if move.kind is not other.kind or move.kind not in DISCARDS:
        return None
    if _folds_from_afar(move, other):
        return 2
    if _is_as_quick_for_less(move, other) or _is_wider_for_no_less(move, other):
        return 1
    if _harms_less(move, other):
        is_for_nothing = move.shanten < other.shanten and not (
            other.aim or is_worth_more(other, move) or is_safer(other, move)
        )
        return 2 if is_for_nothing else 1 if other.costs else 0
    return None


def risks_for_nothing(move: Move, other: Move) -> bool:
    """The other's risk buys it no better chance to win."""
    is_no_better = other.win < A_CHANCE or move.winning == other.winning > 0
    return is_no_better and move.risk + A_PUSH <= other.risk


def feeds_a_riichi(move: Move) -> bool:
    """A kan turns a new dora, and a hidden one beneath it."""
    is_kan = move.is_meld and not move.discard and not move.view.me.riichi
    return is_kan and move.view.variant.has_dora and in_riichi(move) is not None


def _opens_for_a_long_shot(call: Move) -> bool:
    if call.kind not in CALLS or not (call.meld_costs.opens and call.needs_a_pattern):
        return False
    is_far = all(plan.distance > FURTHEST + 1 for plan in call.large_plans)
    return is_far and call.view.variant.minimum > 0


def _is_idle(call: Move, skip: Move) -> bool:
    """It brings the hand no nearer, and adds nothing to it."""
    has_same_waits = not call.shanten and call.useful_kinds == skip.useful_kinds
    is_no_nearer = Cost("no_nearer") in call.costs or (
        has_same_waits and skip.winning >= call.winning
    )
    has_a_yaku = call.meld_costs.held is not None and call.win > LIKELIER * skip.win
    adds = has_a_yaku or is_worth_more(call, skip) or call.dora > skip.dora
    return is_no_nearer and not adds


def _folds_from_afar(move: Move, other: Move) -> bool:
    is_far = other.shanten >= 3 and in_riichi(other) is not None
    return is_far and other.risk >= 2 * A_RISK and 3 * move.risk < other.risk


def _is_as_quick_for_less(move: Move, other: Move) -> bool:
    """The other spends a dora, or runs a risk, for next to no more speed."""
    is_as_quick = move.shanten == other.shanten and move.useful >= ALIKE * other.useful
    if not is_as_quick or wins_more(other, move) or is_worth_more(other, move):
        return False
    if move.risk + A_PUSH <= other.risk:
        return not deals_in_less(other, move)
    # An honour that is dora goes once the hand is near, or once it can hardly pair.
    tile = other.discard
    may_pair = tile is not None and move.shanten > 1 and move.unseen[tile.kind] >= 2
    is_of_use = (may_pair or not (tile and tile.is_honour)) and move.win >= A_CHANCE
    return move.dora > other.dora and is_of_use and not is_safer(other, move)


def _is_wider_for_no_less(move: Move, other: Move) -> bool:
    """Nothing that a player can see makes up for the other's fewer useful tiles."""
    is_wider = 0 < move.shanten == other.shanten and ALIKE * move.useful > other.useful
    if not is_wider or other.needs_a_pattern or other.dora > move.dora or is_safer(other, move):
        return False
    keeps_more = any(on_the_way(other, move)) or any(value_honour(other, move))
    return not (keeps_more or is_worth_more(other, move) or other.win > LIKELIER * move.win)


def _harms_less(move: Move, other: Move) -> bool:
    if other.win < A_CHANCE:
        if bool(other.costs) != bool(move.costs) and abs(move.risk - other.risk) < RISK:
            return bool(other.costs) and not deals_in_less(other, move)
        return 2 * move.risk < other.risk and other.risk >= A_TRACE
    harms_more = bool(other.costs) or (_keeps_more(move, other) and not _keeps_more(other, move))
    is_a_risk = is_safer(other, move) and move.risk >= (A_RISK if threats(move.view) else A_PUSH)
    return harms_more and not move.costs and not is_a_risk


def _keeps_more(move: Move, other: Move) -> bool:
    """A finished set, the only pair, or an honour that counts toward a minimum."""
    has_minimum = move.view.variant.minimum > 0
    return any(broken(move, other)) or (has_minimum and any(value_honour(move, other)))


def worth_less(move: Move) -> list[Tile]:
    """What a player throws before the lone honour that this move throws, the least first."""
    tile = move.discard
    if move.kind is not ActionKind.DISCARD or tile is None or not is_lone(move):
        return []
    if move.unseen[tile.kind] < 2 or move.dora_on(tile) or move.shanten <= 1:
        return []
    value = move.triplet_value(tile)
    is_double = value > 1 and move.view.variant.has_riichi
    held = (one for one in dict.fromkeys(move.view.holding.tiles) if not move.dora_on(one))
    spare = (one for one in held if one.is_honour or (is_double and not one.is_simple))
    return sorted((one for one in spare if move.triplet_value(one) < value), key=move.triplet_value)
