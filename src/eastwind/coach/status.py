"""The line under the hand: how far from ready, the waits, and why a tile can't win."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from eastwind.analysis.unseen import unseen_by
from eastwind.game.action import Action, ActionKind
from eastwind.game.events import Discarded
from eastwind.game.public import Phase
from eastwind.game.reason import Reason
from eastwind.game.score import Score, Unit
from eastwind.game.view import View
from eastwind.game.wall import HAND_SIZE
from eastwind.tiles import Tile, inline
from eastwind.words import say, topic

Tone = Literal["plain", "good", "warning"]
_RIICHI_UNITS = (Unit.HAN, Unit.YAKUMAN)


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    """With tiles written as `[5p]`."""
    tone: Tone = "plain"


def status(view: View) -> list[Sentence]:
    if view.public.phase in (Phase.BETWEEN_HANDS, Phase.OVER):
        return []
    if view.public.phase is Phase.SHOWDOWN and view.legal_actions:
        return [_sentence("showdown", "good")]
    if view.private.flowers or view.holding.size < HAND_SIZE:
        return [_sentence("flower")]
    if verdict := _on_tile_at_hand(view):
        return verdict
    if view.my_turn:
        return _before_discarding(view)
    if view.tile_at_hand and view.legal_actions:
        return [
            _sentence("may_call", "good", tiles=inline([view.tile_at_hand])),
            *_between_turns(view),
        ]
    return _between_turns(view)


def preview(view: View, throw: Action) -> list[Sentence]:
    """Where a legal discard or riichi would leave the seat."""
    assert throw.tile is not None
    opening = _sentence("preview", tiles=inline([throw.tile]))
    return [opening, *_between_turns(_after(view, throw), may_riichi=_may_riichi(view, throw))]


def distance_in_words(shanten: int) -> str:
    spelled = f"away.{shanten}"
    return say(f"coach.{spelled}" if spelled in topic("coach") else "coach.away", count=shanten)


def _sentence(key: str, tone: Tone = "plain", **blanks: object) -> Sentence:
    return Sentence(say(f"coach.{key}", **blanks), tone)


def _after(view: View, throw: Action) -> View:
    assert throw.tile is not None
    return view.after(
        Discarded(view.seat, throw.tile, throw.drawn, throw.kind is ActionKind.RIICHI)
    )


def _may_riichi(view: View, throw: Action) -> bool:
    return view.holding.shanten() <= 0 and (
        Action(ActionKind.RIICHI, throw.tile, drawn=throw.drawn) in view.legal_actions
    )


def _on_tile_at_hand(view: View) -> list[Sentence]:
    """The ruling on a tile that completes the hand."""
    tile = view.tile_at_hand
    if tile is None or view.private.answer:
        return []
    value = view.variant.appraise(view)
    if isinstance(value, Score):
        if value.winning_tile.is_flower:
            return [
                _sentence(
                    "can_win_on_flowers", "good", count=len(view.me.flowers), worth=value.size
                )
            ]
        worth = f"{value.points:,}" if value.unit in _RIICHI_UNITS else value.size
        key = "can_win_plainly" if value.unit is Unit.CHIP else "can_win"
        return [_sentence(key, "good", tiles=inline([tile]), worth=worth)]
    if value.code == "incomplete":
        return []
    return [_sentence("cannot_win", "warning", tiles=inline([tile])), Sentence(str(value))]


def _before_discarding(view: View) -> list[Sentence]:
    throws = [action for action in view.legal_actions if action.kind is ActionKind.DISCARD]
    shanten = {throw: view.holding.without(throw.tile).shanten() for throw in throws if throw.tile}
    if nearest := min(shanten.values()):
        return [Sentence(distance_in_words(nearest))]
    ready = {throw: _after(view, throw) for throw in throws if shanten[throw] == 0}
    best = max(ready, key=lambda throw: _promise(ready[throw], _may_riichi(view, throw)))
    if view.me.riichi:
        return _between_turns(ready[best])
    assert best.tile is not None
    opening = _sentence("ready_after", "good", tiles=inline([best.tile]))
    return [opening, *_about_waits(ready[best], _may_riichi(view, best))]


def _promise(view: View, may_riichi: bool) -> tuple[int, int, int]:
    """Orders ready hands: by the tiles that win on a discard, then any that complete it."""
    values, unseen = _values(view, self_drawn=False), unseen_by(view)
    open_to_claims = view.variant.claim_bar(view) is None
    winning = view.holding.waits() if may_riichi else values
    most = max(values.values(), default=0)
    return open_to_claims * unseen.copies(winning), unseen.copies(view.holding.waits()), most


def _between_turns(view: View, may_riichi: bool = False) -> list[Sentence]:
    if shanten := view.holding.shanten():
        return [Sentence(distance_in_words(shanten))]
    opening = _sentence("ready_in_riichi" if view.me.riichi else "away.0", "good")
    return [opening, *_about_waits(view, may_riichi)]


def _values(view: View, *, self_drawn: bool) -> dict[Tile, int]:
    """The points for each wait that makes a win."""
    prospects = {
        wait: view.variant.prospect(view, wait, self_drawn) for wait in view.holding.waits()
    }
    return {wait: win.points for wait, win in prospects.items() if not isinstance(win, Reason)}


def _about_waits(view: View, may_riichi: bool) -> Iterator[Sentence]:
    waits = view.holding.waits()
    if unseen := unseen_by(view).copies(waits):
        yield _sentence("waiting", tiles=inline(waits), count=unseen)
    else:
        yield _sentence("waiting_in_vain", "warning", tiles=inline(waits))
    if view.variant.unit is Unit.HAN:
        yield from _about_yaku(view, may_riichi)
    elif view.variant.unit is not Unit.CHIP:
        yield from _about_fan(view)


def _about_fan(view: View) -> Iterator[Sentence]:
    """Each wait's value on a discard. Waits that come to the same are told together."""
    unit, short = view.variant.unit, {}
    makes: dict[tuple[int, str], list[Tile]] = {}
    for wait in view.holding.waits():
        win = view.variant.prospect(view, wait, self_drawn=False)
        if isinstance(win, Reason):
            short[wait] = win.count
        else:
            leads = 2 * win.parts[0].value >= win.total
            makes.setdefault((win.total, win.parts[0].name if leads else ""), []).append(wait)
    for (total, pattern), waits in sorted(makes.items(), reverse=True):
        key, size = "makes_with" if pattern else "makes", say(f"score.{unit}", count=total)
        yield _sentence(key, tiles=inline(waits), count=len(waits), size=size, pattern=pattern)
    if short:
        least, most = min(short.values()), max(short.values())
        figure = most if least == most else say("coach.between", least=least, most=most)
        size, needed = say(f"score.{unit}", count=figure), view.variant.minimum
        yield _sentence(
            "too_few", "warning", tiles=inline(short), count=len(short), size=size, needed=needed
        )
        if draw_only := [wait for wait in _values(view, self_drawn=True) if wait in short]:
            yield _sentence("draw_wins", tiles=inline(draw_only))


def _about_yaku(view: View, may_riichi: bool) -> Iterator[Sentence]:
    waits = view.holding.waits()
    claimed, drawn = _values(view, self_drawn=False), _values(view, self_drawn=True)
    if hopeless := [wait for wait in waits if wait not in drawn]:
        yield _sentence("no_yaku", "warning", tiles=inline(hopeless))
    if drawn and (bar := view.variant.claim_bar(view)):
        yield Sentence(str(bar), "warning")
        yield _sentence("draw_wins", tiles=inline(drawn))
        return
    if draw_only := [wait for wait in drawn if wait not in claimed]:
        yield _sentence("no_yaku_on_discard", "warning", tiles=inline(draw_only))
        yield _sentence("riichi_helps" if may_riichi else "draw_wins", tiles=inline(draw_only))
    elif claimed and not hopeless:
        least, most = min(claimed.values()), max(claimed.values())
        yield _sentence("worth" if least == most else "worth_between", least=least, most=most)
