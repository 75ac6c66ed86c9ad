"""Causes that lie in how useful the two thrown tiles would have been."""

from collections.abc import Iterator

from eastwind.coach.reasons import blocks
from eastwind.coach.reasons.blocks import neighbours
from eastwind.coach.reasons.explanation import Cause, Kind
from eastwind.coach.reasons.margins import is_worth_more, wins_more
from eastwind.coach.reasons.move import FURTHEST, Move, Plan
from eastwind.game.action import DISCARDS, ActionKind
from eastwind.tiles import Tile

LOOSER = 1.3
EASIER = 1.7
"""An outer tile cannot make a win more than this many times as likely."""
THIN = 2
"""A wait on no more tiles than this is a reason not to be ready."""
CRAMPED = 3
"""A hand is in poor shape if one step back leaves it this many times the useful tiles."""


def value_honour(move: Move, other: Move) -> Iterator[Cause]:
    """The other move throws an honour whose triplet would score, and may yet come."""
    tile, kept = move.discard, other.discard
    if move.kind not in DISCARDS or not (tile and kept and move.shanten):
        return
    own, others = move.triplet_value(kept), move.triplet_value(tile)
    held, unseen = len(move.after.holding.alike(kept)), move.unseen[kept.kind]
    # A hand that is near has no room for another set.
    may_pung = move.shanten > 1 and (
        move.aim is None
        or ((move.aim.is_of_sets or move.aim.is_of_pairs) and move.aim.distance > 2)
    )
    if held == 2 and own and unseen:
        yield Cause(Kind.VALUE_PAIR, tiles=(kept,))
    elif held == 1 and own > others and unseen >= 2 and move.shanten <= other.shanten and may_pung:
        yield Cause(Kind.VALUE_HONOUR, own, others, tiles=(kept,))


def looser(move: Move, other: Move) -> Iterator[Cause]:
    """Of two lone tiles. Beside others, a count of the neighbours takes in idle ones."""
    if move.kind not in DISCARDS or not (move.discard and other.discard):
        return
    is_dearer = move.triplet_value(move.discard) > move.triplet_value(other.discard)
    is_dearer = is_dearer and not other.discard.is_simple
    if not (is_lone(move) and is_lone(other)) or (is_dearer and move.unseen[move.discard.kind] > 1):
        return
    aim = move.aim if move.needs_a_pattern or (move.aim and not move.aim.is_of_sets) else None
    if aim and not (aim.is_of_runs and aim.allows(other.discard)):
        return  # Its neighbours are nothing to that pattern.
    own, others = (move.unseen.copies(neighbours(tile)) for tile in (move.discard, other.discard))
    if LOOSER * own < others and 0 < move.shanten == other.shanten == move.view.holding.shanten():
        yield Cause(Kind.LOOSER, own, others)


def is_lone(move: Move) -> bool:
    """Nothing that is left in the hand could share a set with its discard."""
    return move.discard is not None and not blocks.partners(move.after.holding, move.discard)


def depth(tile: Tile) -> int:
    """How far it lies from the honours and terminals, which players let go most readily."""
    return 0 if tile.is_honour else min(tile.rank, 10 - tile.rank, 4)


def _serves_a_shape(move: Move) -> bool:
    """Its discard is part of a knitted hand or of Thirteen Orphans, where no tile joins another."""
    shapes = (it for it in move.plans_before.values() if not (it.is_of_sets or it.is_of_pairs))
    nearest = min(it.distance for it in move.large_plans) if move.large_plans else FURTHEST
    return any(it.distance <= nearest and not _is_kept(it, move) for it in shapes)


def _is_kept(plan: Plan, move: Move) -> bool:
    return plan.part.code in move.plans and move.keeps(move.plans[plan.part.code])


def better_single(move: Move, other: Move) -> Iterator[Cause]:
    """For pairs or triplets, what counts is which tile will come again, and not their links."""
    aim, tile, kept = move.aim, move.discard, other.discard
    if not (aim and tile and kept and {move.kind, other.kind} <= DISCARDS):
        return
    # Further off, the hand may yet turn to runs, so this parts only moves that are about level.
    is_set_on_it = aim.distance <= 2 or not wins_more(move, other)
    is_for_triplets = (
        aim.is_of_triplets and move.needs_a_pattern and not move.after.holding.is_closed
    )
    if not ((aim.is_of_pairs and is_set_on_it) or is_for_triplets):
        return
    are_single = all(len(move.view.holding.alike(one)) == 1 for one in (tile, kept))
    is_a_detour = aim.distance > move.shanten + (1 if aim.is_of_pairs else 2)
    if aim.distance > 2 and move.triplet_value(kept) > move.triplet_value(tile) and tile.is_honour:
        yield from value_honour(move, other)
    if not are_single or is_a_detour or move.win < other.win or not aim.allows(kept):
        return
    own, others = move.unseen[kept.kind], move.unseen[tile.kind]
    is_held_back = any(map(move.dora_on, neighbours(kept)))
    is_outer = depth(kept) < min(depth(tile), 3) and not is_held_back
    is_outer = is_outer and aim.distance <= 3 and move.win < EASIER * other.win
    if own > others or (own == others > 0 and is_outer):
        yield Cause(Kind.BETTER_SINGLE, own, others, aim.part)


def plain_to_see(move: Move, other: Move) -> Iterator[Cause]:
    """The other move breaks up a better shape than this one does."""
    if not (move.kind is other.kind is ActionKind.DISCARD and 0 < move.shanten <= other.shanten):
        return
    yield from blocks.broken(move, other)
    yield from blocks.dead_shape(move, other)
    if is_lone(move) and not is_lone(other):
        is_better = wins_more(move, other) or is_worth_more(move, other)
        is_better = is_better and (move.shanten < other.shanten or move.useful >= other.useful)
        yield from [Cause(Kind.FLOATER)] if is_better and not _serves_a_shape(move) else []
    aim = move.aim
    is_for_runs = aim is None or (
        aim.is_of_runs and not (aim.has_given_sets and move.needs_a_pattern)
    )
    tiles = blocks.two_sided_lost(other)
    if tiles and is_for_runs and wins_more(move, other) and not blocks.two_sided_lost(move):
        yield Cause(Kind.TWO_SIDED, tiles=tiles)


def room_to_grow(move: Move, other: Move) -> Iterator[Cause]:
    """A step back out of a cramped shape, with no dora or large pattern to account for it."""
    is_back = move.kind is other.kind is ActionKind.DISCARD and move.shanten > other.shanten > 0
    has_a_prize = move.dora > other.dora or (move.aim and move.aim.part.value > 1)
    if not is_back or has_a_prize or other.needs_a_pattern:
        return
    if move.useful >= CRAMPED * other.useful and is_worth_more(move, other):
        yield Cause(Kind.ROOM_TO_GROW, move.useful, other.useful)


def thin_wait(move: Move, other: Move) -> Iterator[Cause]:
    """A ready hand is turned down for its wait, with no larger hand to account for it."""
    has_a_prize = move.dora > other.dora or (move.aim and move.aim.part.value > 1)
    is_thin = move.shanten == 1 and 0 < other.winning <= THIN
    draws = move.good_draws if move.needs_a_pattern else move.useful
    if is_thin and draws >= CRAMPED * other.winning and (wins_more(move, other) or not has_a_prize):
        yield Cause(Kind.THIN_WAIT, other=other.winning)


def spare(move: Move, other: Move) -> Iterator[Cause]:
    """Why a hand can do without a tile."""
    tile = move.discard
    if move.kind not in DISCARDS or tile is None or not move.shanten:
        return
    aim = move.aim if move.aim and move.keeps(move.aim) else None
    off_pattern = [Cause(Kind.OFF_PATTERN, aim.distance, pattern=aim.part)] if aim else []
    keeps_pace = move.shanten == move.view.holding.shanten()
    is_alone = keeps_pace and is_lone(move) and not _serves_a_shape(move)
    is_set_on_it = aim and (move.needs_a_pattern or not aim.is_of_sets)
    if aim and not aim.allows(tile) and (is_set_on_it or not is_alone):
        yield from off_pattern
    if is_alone:
        yield Cause(Kind.LONE_TILE, move.shanten)
    if aim and (move.needs_a_pattern or aim.is_of_pairs):
        theirs = other.plans.get(aim.part.code)
        yield from off_pattern if theirs is None or theirs.distance > aim.distance else ()
    elif (
        keeps_pace and move.useful and (move.useful >= other.useful or move.shanten < other.shanten)
    ):
        yield Cause(Kind.SPARE_TILE, move.shanten, move.useful)
