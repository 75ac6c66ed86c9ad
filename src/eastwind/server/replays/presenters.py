"""A finished game for the page. Each function takes its record's text, in another process."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import SystemRandom

from pydantic_core import to_json

from eastwind.game.events import (
    Discarded,
    Drew,
    Event,
    FlowerShown,
    HandEnded,
    HandStarted,
    Melded,
    SetAside,
)
from eastwind.game.state import State
from eastwind.game.view import SeatView
from eastwind.i18n import EastwindError, t
from eastwind.records import reading
from eastwind.records.codec import write_event
from eastwind.records.fork import fork
from eastwind.records.gaps import gaps, hands_without_result
from eastwind.records.native import write_native
from eastwind.records.record import Fault, Record, RecordError, hand_name, seat_name
from eastwind.records.scripted.script import MAHJONG_SOUL
from eastwind.records.text import decode
from eastwind.records.timeline import hand_spans
from eastwind.rules import RuleSet, ruleset
from eastwind.server.core.limits import HANDS_IN_A_FORK, LARGEST_RECORD
from eastwind.server.core.sanitizing import shortened_name
from eastwind.server.replays.schemas import Frame, HandLine, OpenHand, Replay
from eastwind.server.tables.followed_game import FollowedGame
from eastwind.server.tables.presenters.listing import table_info
from eastwind.server.tables.presenters.update import Updates
from eastwind.server.tables.seating import Occupant
from eastwind.server.tables.stored_table import StoredTable

ID_LENGTH = 24

_MOVES = Drew, Discarded, Melded, FlowerShown, SetAside, HandEnded


@lru_cache(maxsize=16)
def read_stored(text: str) -> Record:
    """A stored record may have any names, so they are tidied on the way out too."""
    return _with_sanitized_names(reading.read_record(text))


def _with_sanitized_names(record: Record) -> Record:
    names = enumerate(map(shortened_name, record.players))
    return replace(record, players=tuple(name or seat_name(n) for n, name in names))


def take_in(data: bytes, preset: str | None) -> tuple[str, str]:
    """A file in any format, as an id and a record in ours. The same game gets the same id."""
    text = write_native(_with_sanitized_names(_read_upload(decode(data, LARGEST_RECORD), preset)))
    if len(text) > LARGEST_RECORD:  # Other formats are far shorter, and it is stored in one write.
        raise EastwindError(t("hosting.limit.record", count=LARGEST_RECORD // 1_000_000))
    return hashlib.sha256(text.encode()).hexdigest()[:ID_LENGTH], text


def _read_upload(text: str, preset: str | None) -> Record:
    """Under `preset`. With none, under the record's own rules, or else under Mahjong Soul's.

    A game from Mahjong Soul seldom says so. The outline names the rules that it was read under.
    If both fail, the fault that is reported is the first.
    """
    try:
        return reading.read_upload(text, ruleset(preset) if preset else None)
    except Fault as found:
        for other in MAHJONG_SOUL.values() if preset is None else ():
            with suppress(Fault, RecordError):
                return reading.read_record(text, ruleset(other))
        raise EastwindError(t("record.choose_rules", fault=found.bare or found)) from None


def outline(text: str, game_id: str, own_seat: int | None) -> Replay:
    record = read_stored(text)
    hands: list[HandLine] = []
    state = State.opening(record.rules.variant)
    for deal, span in zip(record.hands, hand_spans(record.events), strict=True):
        for event in record.events[span.start : span.stop]:
            state.apply(event)
        scores, sequel = state.public.standing.scores, record.events[span.stop : span.stop + 1]
        match sequel:  # Where a result is left out, the next deal still gives the scores.
            case [HandStarted(standing=standing)] if not record.separate_hands:
                scores = standing.scores
        name = hand_name(deal.standing)
        if record.separate_hands:
            name = t("record.match", number=len(hands) + 1, hand=name)
        hands.append(HandLine(name=name, scores=list(scores)))
    return Replay(
        table=table_info(_as_table(record, game_id)),
        names=list(record.players),
        own_seat=own_seat,
        scores=list(record.hands[0].standing.scores),
        hands=hands,
        hidden_seats=list(record.hidden),
        notices=gaps(record),
        is_position=len(hands) == 1 and bool(hands_without_result(record)),
    )


def frames(text: str, game_id: str, hand: int, seat: int, before: int = 0) -> str:
    """A list of `Frame` in JSON, one for each move. `before` events precede a part of a game."""
    record = read_stored(text)
    record.check_seen(seat)
    spans = hand_spans(record.events)
    if hand not in range(len(spans)):
        raise EastwindError(t("record.no_such_hand"))
    return to_json(list(_frames(record, game_id, spans[hand], seat, before))).decode()


def _frames(record: Record, game_id: str, span: range, seat: int, before: int) -> Iterator[Frame]:
    game = FollowedGame(record.rules.variant, (), [seat])
    updates, news = Updates(_as_table(record, game_id), game), []
    events = record.events[span.start : span.stop]
    is_only_dealt = not any(isinstance(event, _MOVES) for event in events)
    for at, event in enumerate(events, before + span.start + 1):
        news += game.apply([event])[seat]
        if isinstance(event, _MOVES) or (is_only_dealt and event is events[-1]):
            update = updates.make(seat, news, previews=False)
            if update.result and record.separate_hands:
                result = update.result.model_copy(update={"next": t("record.match_is_over")})
                update = update.model_copy(update={"result": result})
            yield Frame(at=at, update=update, hands=list(map(_open_hand, game.state.views)))
            news = []


def frame_after(events: Sequence[Event]) -> int:
    """The number of the frame that is in sight after a hand's first events."""
    return sum(isinstance(event, _MOVES) for event in events) - 1


def _open_hand(view: SeatView) -> OpenHand:
    drawn = [view.drawn] if view.drawn else []
    tiles = [*view.before_drawing.tiles, *view.private.flowers, *drawn]
    return OpenHand(tiles=tiles, melds=list(view.holding.melds))


def _as_table(record: Record, game_id: str) -> StoredTable:
    people = tuple(Occupant(name, player="") for name in record.players)
    return StoredTable(game_id, 0, record.rules, None, people)


def fork_of(text: str, at: int) -> tuple[RuleSet, list[str]]:
    """Of a very long game only the last hands are copied, since each fork is stored whole."""
    events = fork(read_stored(text), at, SystemRandom())
    start = hand_spans(events)[-HANDS_IN_A_FORK:][0].start
    return read_stored(text).rules, list(map(write_event, events[start:]))
