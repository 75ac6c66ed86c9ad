"""Causes that lie in what the other players may be waiting on."""

from collections.abc import Iterator

from eastwind.analysis.danger import danger, threats
from eastwind.coach.needs import large_patterns
from eastwind.coach.reasons import shape
from eastwind.coach.reasons.endings import is_too_late, lead_of, place_of
from eastwind.coach.reasons.explanation import Cause, Kind, Threat
from eastwind.coach.reasons.margins import (
    A_PUSH,
    A_RISK,
    A_TRACE,
    RISK,
    RISK_RATIO,
    deals_in_less,
    is_safer,
    is_worth_more,
    wins_more,
)
from eastwind.coach.reasons.move import A_CHANCE, Move
from eastwind.coach.reasons.threat import in_riichi, in_sight, is_safer_against, threat_to
from eastwind.coach.reasons.weighing import Weighing
from eastwind.coach.safety import CERTAIN, grounds_against
from eastwind.game.action import DISCARDS, ActionKind

GIVEN_UP = 0.05
"""A move that wins less often than this, and is seldom ready at the end, folds."""
STILL_READY = 0.25
SETTLED = 0.5
"""A lead is safe once a win does less than this share of its usual good."""


def has_given_up(move: Move) -> bool:
    is_playing = move.win >= GIVEN_UP or move.figures.forecast.ready >= STILL_READY
    return not (is_playing or move.is_meld or move.after.me.riichi)


def folding(weighing: Weighing, move: Move, other: Move) -> Iterator[Cause]:
    is_safest = move.risk <= max(weighing.least_risk + RISK, RISK_RATIO * weighing.least_risk)
    threat, shanten = threat_to(move, other), move.view.holding.shanten()
    backs_off = is_safer(move, other) and (move.shanten > shanten or move.win < A_CHANCE)
    if not has_given_up(move) or not (is_safest or backs_off):
        return
    if threat and move.risk < A_RISK and not is_safer(move, other):  # Both tiles are safe.
        threat = in_riichi(move) or threat
    is_hoping = move.win >= A_CHANCE or move.risk >= A_PUSH or not is_safest
    if move.shanten == shanten <= 1 and is_hoping and move.discard:
        return
    is_suspected = threat is not None and threat.seat not in threats(move.view)
    has_no_need = move.win >= A_CHANCE or not in_sight(threat)
    is_idle = is_suspected and has_no_need and not is_safer(move, other)
    goes_anyway = is_idle or wins_more(move, other)
    if move.discard and move.shanten <= shanten and goes_anyway:  # It gives nothing up.
        return
    if threat is None:
        is_dead = max(move.win, other.win) < A_CHANCE and move.figures.forecast.ready < GIVEN_UP
        if move.kind in DISCARDS and is_dead and shanten and move.risk < other.risk + A_TRACE:
            yield from _nothing_to_play_for(weighing, move)
    elif move.kind is ActionKind.PASS:
        kind = Kind.CALL_EXPOSES if other.risk >= A_PUSH else Kind.FOLD_BY_SKIPPING
        yield from [Cause(kind, threat=threat)] if deals_in_less(move, other) else []
    elif not other.shanten and move.shanten and is_safer(move, other):
        yield Cause(Kind.FOLD_READY, threat=threat)
    elif shanten > 0 and move.view.public.tiles_left < move.view.variant.layout.players:
        yield Cause(Kind.FOLD_AT_THE_END, threat=threat)
    elif shanten > 0 and not move.needs_a_pattern:
        yield Cause(Kind.FOLD, shanten, threat=threat)
    elif other.win < 2 * GIVEN_UP:
        yield Cause(Kind.FOLD_HOPELESS, threat=threat)


def _nothing_to_play_for(weighing: Weighing, move: Move) -> Iterator[Cause]:
    view = move.view
    # Closed, a hand may yet reach the minimum by small patterns and its own draw.
    large = large_patterns(view) if move.needs_a_pattern and not view.holding.is_closed else []
    large = [] if is_too_late(view, view.holding.shanten() + 1) else large
    lacking = large[0].distance if large else view.holding.shanten() + 1
    if place_of(view) == 1 and weighing.usual_win < SETTLED * weighing.usual_points:
        yield Cause(Kind.SIT_ON_LEAD, lead_of(view))
    elif is_too_late(view, lacking):
        yield Cause(Kind.OUT_OF_REACH if large else Kind.HOPELESS, lacking)


def pushing(move: Move, other: Move) -> Iterator[Cause]:
    declared = in_riichi(move)
    at_stake = [it.chance for it in move.exposures if declared and it.seat == declared.seat]
    threat = declared if sum(at_stake) >= A_RISK else threat_to(move, other)
    least = A_RISK / 2 if threat and threat.riichi else A_PUSH
    is_bolder = move.risk >= least and (
        3 * other.risk < move.risk or other.risk + A_PUSH < move.risk
    )
    backs_off = has_given_up(other) and deals_in_less(other, move)
    # Against a riichi, a player first asks whether to take the risk at all.
    is_telling = move.shanten < other.shanten or (threat and threat.riichi)
    if threat and is_bolder and other.shanten and wins_more(move, other):
        if not move.shanten and move.winning:
            yield Cause(Kind.PUSH_READY, move.winning, threat=threat)
        elif move.shanten >= other.shanten and (move.is_meld or not backs_off):
            return
        elif move.shanten and (has_given_up(other) or (is_telling and move.risk >= 2 * A_RISK)):
            yield Cause(Kind.PUSH, move.shanten, threat=threat)


def staying_in(move: Move, other: Move) -> Iterator[Cause]:
    """The other move backs away from a riichi while there is a tile that is about as safe."""
    threat = in_riichi(move)
    is_ahead = {move.kind, other.kind} <= DISCARDS and 0 < move.shanten < other.shanten
    if threat and is_ahead and move.shanten <= 2 and other.risk < move.risk + RISK < A_PUSH:
        yield Cause(Kind.STAYS_IN, move.shanten, threat=threat)


def big_hand(move: Move, other: Move) -> Iterator[Cause]:
    view, own = move.view, sum(it.points for it in move.exposures)
    for it in other.exposures[:1]:
        if it.pattern and it.points > own:
            player = view.public.players[it.seat]
            threat = Threat(it.seat, player.riichi, len(player.melds), it.ready)
            copies = move.unseen[tile.kind] if (tile := other.figures.offered) else 0
            pattern = view.variant.patterns[it.pattern].part if copies >= 2 else None
            yield Cause(Kind.BIG_HAND, pattern=pattern, threat=threat)


def causes(move: Move, other: Move) -> Iterator[Cause]:
    yield from big_hand(move, other)
    threat = threat_to(move, other)
    # Most of the difference may lie in the turns to come.
    is_now = 3 * (other.risk - move.risk) >= other.deal_in - move.deal_in
    now = []
    named = in_sight(threat)
    if other.discard and is_safer_against(threat, move, other) and (named or other.risk >= A_RISK):
        kind = Kind.SAFER_AGAINST if named else Kind.SAFER
        nearer = move.shanten if move.shanten < other.shanten and not other.is_meld else 0
        # After a skip there is a discard to make too, so only a plain risk counts against a call.
        if move.kind is ActionKind.PASS and other.risk >= A_PUSH:
            now = [Cause(Kind.CALL_EXPOSES, threat=named)]
        elif move.discard and (move.shanten <= other.shanten or other.risk >= A_PUSH):
            now = [Cause(kind, nearer, threat=named)]
    yield from now if is_now or threat else []
    yield from kan_feeds_dora(other, threat)
    yield from sheds_dora(move, other)
    yield from keeps_safe_tile(move, other)
    yield from now


def kan_feeds_dora(other: Move, threat: Threat | None) -> Iterator[Cause]:
    if other.is_meld and not other.discard and other.view.variant.has_dora and threat:
        yield Cause(Kind.KAN_FEEDS_DORA, threat=threat)


def sheds_dora(move: Move, other: Move) -> Iterator[Cause]:
    is_lone_dora = move.discard and move.dora_on(move.discard.plain) and shape.is_lone(move)
    if is_lone_dora and move.deal_in < other.deal_in and not threat_to(move, other):
        yield Cause(Kind.SHEDS_DORA)


def safer_at_no_cost(move: Move, other: Move) -> Iterator[Cause]:
    """Against a threat, that a move is quicker is no reason until its risk has been named."""
    threat = threat_to(move, other)
    if not (threat and move.discard and is_safer_against(threat, move, other)) or other.is_meld:
        return
    if not move.shanten:
        is_as_wide = move.kind is other.kind and 0 < move.on_a_discard == other.on_a_discard
        if is_as_wide and other.risk >= move.risk + A_PUSH and not is_worth_more(move, other):
            yield Cause(Kind.SAFER_AGAINST, threat=threat)
        return
    is_as_quick = move.shanten == other.shanten and move.win >= other.win
    if other.risk < move.risk + A_PUSH or (move.dora < other.dora and move.risk >= A_RISK):
        return
    if move.shanten < other.shanten:
        yield Cause(Kind.SAFER_AGAINST, move.shanten, threat=threat)
    elif threat.riichi and is_as_quick:
        yield Cause(Kind.SAFER_AGAINST, threat=threat)


def keeps_safe_tile(move: Move, other: Move) -> Iterator[Cause]:
    is_spare = 0 < move.shanten <= other.shanten and shape.is_lone(other) and move.risk < A_PUSH
    are_discards = is_spare and {move.kind, other.kind} <= DISCARDS
    if are_discards and other.discard and _is_worth_keeping(move, other, threat_to(move, other)):
        yield Cause(Kind.KEEPS_SAFE_TILE, tiles=(other.discard,))


def _is_worth_keeping(move: Move, other: Move, threat: Threat | None) -> bool:
    """The other move's tile will be the safer one to throw later."""
    if not (move.discard and other.discard) or move.deal_in >= other.deal_in:
        return False
    if threat:
        ground = grounds_against(move.view, threat.seat).get(other.discard.plain)
        return ground in CERTAIN or (is_safer(other, move) and 2 * other.risk < move.risk)
    if move.risk >= A_RISK / 2 and 3 * other.risk < move.risk:
        return True
    if other.discard.is_honour and move.unseen[other.discard.kind] > 2:  # It is live.
        return False
    own, kept = (danger(tile.kind, 0, move.unseen) for tile in (move.discard, other.discard))
    return 2 * kept < own
