"""Whether sound events come in an order, and with tiles, that some game could have.

The coach and the bots count on that. What wins and what it pays is not asked, so that a record
still opens after a ruling has been corrected.
"""

from collections import Counter

from eastwind.game.events import (
    Answered,
    Discarded,
    Drew,
    Event,
    FlowerShown,
    HandEnded,
    HandStarted,
    IndicatorTurned,
    Melded,
    SetAside,
    Staked,
    WallExhausted,
)
from eastwind.game.public import Offer, Phase
from eastwind.game.state import State
from eastwind.game.wall import MOST_INDICATORS
from eastwind.records.record import Record, unusable
from eastwind.shapes import GroupKind
from eastwind.tiles import Tile

_MELDS = (GroupKind.RUN, GroupKind.TRIPLET, GroupKind.KAN)


def check_order(record: Record, first_index: int) -> None:
    """For a record that has passed `check_sound`."""
    variant = record.rules.variant
    state, unseen = State.opening(variant), Counter[Tile]()
    for at, event in enumerate(record.events, first_index):
        if isinstance(event, HandStarted):
            state, unseen = State.opening(variant), Counter(variant.tiles)
        revealed = _revealed(event, record.hidden)
        unseen.subtract(revealed)
        if any(unseen[tile] < 0 for tile in revealed) or not _follows(event, state):
            raise unusable("unsound", event=at)
        state.apply(event)


def _revealed(event: Event, hidden: tuple[int, ...]) -> tuple[Tile, ...]:
    """The tiles that a record names for the first time."""
    match event:
        case HandStarted():
            return tuple(tile for hand in event.hands for tile in hand)
        case Drew(tile=Tile() as tile) | IndicatorTurned(tile=tile):
            return (tile,)
        case Discarded() | SetAside() | FlowerShown() if event.seat in hidden:
            return (event.tile,)
        case Melded(meld=meld) if event.seat in hidden:
            return (meld.added,) if meld.added else meld.own_tiles
    return ()


def _follows(event: Event, state: State) -> bool:
    public = state.public
    match event:
        case HandStarted():
            return _is_deal(event, state)
        case Drew():
            return _is_next_draw(event, state)
        case Melded(meld=meld) if meld.called and meld.source is not None and not meld.added:
            return public.phase is Phase.CLAIMS and public.offer == Offer(meld.source, meld.called)
        case Discarded() | SetAside() | Melded():
            return public.phase is Phase.TURN and public.turn == event.seat
        case FlowerShown():
            return event.tile in state.views[event.seat].private.flowers
        case IndicatorTurned():
            return _is_next_indicator(event.tile, state)
        case Staked():
            return public.players[event.seat].riichi and not public.players[event.seat].staked
        case Answered():
            return public.phase in (Phase.CLAIMS, Phase.SHOWDOWN)
        case WallExhausted():
            return public.tiles_left == 0
    return not isinstance(event, HandEnded) or _is_about_this_table(event, state)


def _is_about_this_table(event: HandEnded, state: State) -> bool:
    outcome, seats = event.outcome, state.variant.layout.seats
    named = {*outcome.ready, *outcome.nagashi, *outcome.staked}
    named |= {hand.seat for hand in event.shown}
    named |= {liable.seat for win in outcome.wins for liable in win.liabilities}
    groups = (group for score in event.scores for group in score.groups)
    return named <= set(seats) and all(
        group.tiles and (group.kind in _MELDS or not group.declared) for group in groups
    )


def _is_deal(event: HandStarted, state: State) -> bool:
    variant, standing, wall = state.variant, event.standing, event.wall
    counts = standing.deal, standing.repeats, standing.stakes, standing.hands_played
    if min(counts) < 0 or event.tiles_left != variant.live_wall:
        return False
    return wall is None or (
        wall.is_made_of(variant.tiles)
        and all(
            Counter(event.hands[seat]) == Counter(wall.hand(variant.layout, wind))
            for wind, seat in enumerate(standing.seats)
        )
    )


def _is_next_draw(event: Drew, state: State) -> bool:
    public, wall = state.public, state.wall
    owed = public.turn if public.after_kan else public.owed_for_flower
    in_turn = public.after(public.turn)[0] if public.offer else public.turn
    if public.phase not in (Phase.DRAW, Phase.CLAIMS) or public.tiles_left <= 0:
        return False
    if (event.seat, event.replacement) != (in_turn if owed is None else owed, owed is not None):
        return False
    if not wall.tiles or public.private_walls:
        return True
    if event.replacement:
        return event.tile is wall.replacement(state.replacements)
    return event.tile is wall.draw(state.variant.layout, state.draws)


def _is_next_indicator(tile: Tile, state: State) -> bool:
    turned, wall = len(state.public.indicators), state.wall
    if turned >= MOST_INDICATORS:
        return False
    return not wall.tiles or tile is wall.indicator(state.variant.layout, turned)
