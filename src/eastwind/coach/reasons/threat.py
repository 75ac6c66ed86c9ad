"""Whom a choice between two moves is made against."""

from dataclasses import replace

from eastwind.analysis.danger import danger, safe_kinds, telling_melds, threats
from eastwind.coach.reasons.explanation import Threat
from eastwind.coach.reasons.margins import is_safer
from eastwind.coach.reasons.move import Move
from eastwind.coach.safety import COUNTED, grounds_against

LOOKS_READY = 0.35
FAR_SAFER = 1.5
A_SHARE = 0.25
"""A second player is counted if this much is at stake against them, or if they show more melds."""


def in_riichi(move: Move) -> Threat | None:
    """Of those who have declared, the one against whom the move's discard risks most."""
    players = move.view.public.players
    seats = [it.seat for it in move.exposures] + threats(move.view)
    seat = next((seat for seat in seats if players[seat].riichi), None)
    return None if seat is None else Threat(seat, True, len(players[seat].melds), 1.0)


def in_sight(threat: Threat | None) -> Threat | None:
    """A player who shows next to nothing is not worth naming."""
    return threat if threat and (threat.riichi or threat.melds > 1 or threat.players > 1) else None


def is_safer_against(threat: Threat | None, move: Move, other: Move) -> bool:
    """By far. Against a riichi, a count of the waits that are left must bear that out."""
    if not is_safer(move, other) or other.risk < FAR_SAFER * move.risk:
        return False
    if not (threat and threat.riichi and move.discard and other.discard):
        return True
    safe = safe_kinds(move.view, threat.seat)
    own, others = (danger(tile.kind, safe, move.unseen) for tile in (move.discard, other.discard))
    return own <= others


def _may_deal_in(move: Move, seat: int) -> bool:
    tile = move.figures.offered
    return tile is None or grounds_against(move.melded, seat).get(tile.plain) not in COUNTED


def threat_to(move: Move, other: Move) -> Threat | None:
    """Of the players who look ready, the one against whom the two moves differ most."""
    players, stakes = move.view.public.players, dict.fromkeys(move.view.variant.layout.seats, 0.0)
    found, telling = {}, telling_melds(move.view.variant)
    for sign, one in ((-1, move), (1, other)):
        for it in one.exposures:
            player, stakes[it.seat] = players[it.seat], stakes[it.seat] + sign * it.points
            if player.riichi or it.ready >= LOOKS_READY or len(player.melds) >= telling:
                found[it.seat] = Threat(it.seat, player.riichi, len(player.melds), it.ready)

    def weight(it: Threat) -> tuple[float, float]:
        is_plain_to_see = it.riichi or it.melds >= telling
        return abs(stakes[it.seat]) * (1 + is_plain_to_see), it.ready

    # A player is not named for a risk that is mostly run against another.
    most = max(map(abs, stakes.values()))
    feared = [it for it in found.values() if 2 * abs(stakes[it.seat]) >= most]
    if is_safer(move, other):  # Nor is one against whom the other tile is the safer.
        feared = [it for it in feared if stakes[it.seat] > 0 and _may_deal_in(other, it.seat)]
    first = max(feared, key=weight, default=None)
    if first is None or first.riichi:
        return first
    others = [it for it in found.values() if it is not first and not it.riichi]
    too = [it for it in others if it.melds > first.melds or abs(stakes[it.seat]) > A_SHARE * most]
    return replace(first, players=1 + len(too))
