"""Which of a seat's tiles are safe against a player who looks ready, and why."""

from collections.abc import Iterator
from statistics import fmean

from eastwind.analysis.danger import (
    danger,
    just_passed,
    passed_kinds,
    safe_kinds,
    telling_melds,
    threats,
    two_sided_ways,
)
from eastwind.analysis.unseen import Unseen, unseen_by
from eastwind.bots.hard.features import Table
from eastwind.bots.hard.fitted import fitted_for
from eastwind.bots.hard.opponents import Opponent
from eastwind.coach.sentence import Note, Sentence, for_family, side_of, tell
from eastwind.game.view import SeatView
from eastwind.i18n import t
from eastwind.shapes.kinds import each_kind, kinds_of
from eastwind.tiles import KINDS, MeldKind, Tile

GROUNDS = (
    "thrown",
    "gone_by",
    "just_passed",
    "no_wait",
    "last_copy",
    "pair_only",
    "other_suit",
    "no_copy",
    "suji",
    "walled",
    "half_suji",
    "passed",
)
"""The surest first."""
CERTAIN = GROUNDS[:3]
COUNTED = GROUNDS[:4]
"""These hold whatever kind of hand the player has."""
IN_A_FLUSH = 0.85
"""The share of a player's likely waits that must fit a flush, for their melds to show one."""


def safety(view: SeatView) -> list[Note]:
    notes = []
    for seat in threats(view):
        player = view.public.players[seat]
        has_all = len(player.melds) == view.variant.layout.sets
        key = "in_riichi" if player.riichi else "every_set" if has_all else "many_melds"
        title = t(f"coach.{for_family(view.variant, f'safe.{key}')}", side=side_of(view, seat))
        notes.append(Note(title, list(against(view, seat))))
    if notes and not view.variant.has_furiten:
        key = "older_discards" if view.variant.has_passed_win else "nothing_certain"
        notes[-1].sentences.append(tell(f"safe.{key}"))
    return notes


def grounds_against(view: SeatView, seat: int) -> dict[Tile, str]:
    """Why each kind in the hand is safer than most. Kinds that are not are left out."""
    unseen, safe, passed = unseen_by(view), safe_kinds(view, seat), passed_kinds(view, seat)
    own = safe & kinds_of(discard.tile for discard in view.public.players[seat].river)
    # What has only gone by may be furiten for no longer than this turn.
    lasting = safe if view.public.players[seat].riichi else own
    barred, none_seen = just_passed(view, seat), Unseen(view.variant.kinds, ())
    melds = view.public.players[seat].melds
    # With every set laid down, the wait is on a single tile, and runs say nothing of it.
    may_wait_with_runs = len(melds) < view.variant.layout.sets
    has_triplets = len(melds) >= telling_melds(view.variant) and all(
        meld.kind is not MeldKind.CHI for meld in melds
    )
    suit = _flush_suit(view, seat)
    runs_tell = suit is None and not has_triplets
    found = {}
    for tile in dict.fromkeys(held.plain for held in view.holding.tiles):
        kind = tile.kind
        makes_runs = may_wait_with_runs and two_sided_ways(kind, 0, none_seen) > 0
        one_sided = makes_runs and runs_tell and not two_sided_ways(kind, lasting, unseen)
        is_walled = one_sided and not two_sided_ways(kind, 0, unseen)
        holds = (
            own >> kind & 1,
            safe >> kind & 1,
            barred >> kind & 1,
            not (danger(kind, 0, unseen) if may_wait_with_runs else unseen[kind]),
            not may_wait_with_runs and unseen[kind] == 1,
            not makes_runs and unseen[kind] == 1,
            suit is not None and not tile.is_honour and tile.suit != suit,
            has_triplets and not unseen[kind],
            one_sided and not is_walled and not two_sided_ways(kind, lasting, none_seen),
            is_walled,
            one_sided,
            passed >> kind & 1,
        )
        if ground := next((name for name, so in zip(GROUNDS, holds, strict=True) if so), None):
            found[tile] = ground
    if view.public.players[seat].riichi or len(melds) < 2:
        return found
    # The usual signs say little of a tile that fits the melds on show.
    waits = _likely_waits(view, seat)
    usual = fmean(waits[kind] for kind in each_kind(view.variant.kinds))
    return {tile: why for tile, why in found.items() if why in COUNTED or waits[tile.kind] < usual}


def shows_a_flush(view: SeatView, seat: int) -> bool:
    return _flush_suit(view, seat) is not None


def _flush_suit(view: SeatView, seat: int) -> str | None:
    firsts = [meld.tiles[0] for meld in view.public.players[seat].melds if meld.tiles]
    suits = {tile.suit for tile in firsts if not tile.is_honour}
    if len(firsts) < 2 or len(suits) != 1:
        return None
    waits = _likely_waits(view, seat)
    inside = sum(waits[tile.kind] for tile in KINDS if tile.is_honour or tile.suit in suits)
    return suits.pop() if inside >= IN_A_FLUSH * sum(waits) > 0 else None


def _likely_waits(view: SeatView, seat: int) -> list[float]:
    """The hard player's chance that each kind wins for a seat, if that is ready."""
    return Opponent(Table(view, unseen_by(view)), seat, fitted_for(view.variant)).waits


def against(view: SeatView, seat: int) -> Iterator[Sentence]:
    found = grounds_against(view, seat)
    for ground in GROUNDS:
        if tiles := [tile for tile, why in found.items() if why == ground]:
            yield tell(f"safe.{ground}", "good" if ground in CERTAIN else "plain", tiles)
    if not found:
        yield tell("safe.none", "warning")
