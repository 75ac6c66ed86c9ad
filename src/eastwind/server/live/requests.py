"""What a table does when a page arrives, or asks for something."""

from __future__ import annotations

import time
from functools import lru_cache
from typing import TYPE_CHECKING

from eastwind.game.action import Action
from eastwind.records.fork import before_last_move
from eastwind.server.live import coaching, room
from eastwind.server.live.connection import Connection
from eastwind.server.live.play import Play
from eastwind.server.live.room import refusal
from eastwind.server.protocol.room import (
    AddBot,
    Back,
    Chat,
    Free,
    Rematch,
    Say,
    Settle,
    Sit,
    StandIn,
    Start,
    TakeHost,
)
from eastwind.server.protocol.socket import (
    Act,
    Ask,
    AskKey,
    ClientMessage,
    Continue,
    Key,
    Pace,
    Paused,
    TakeBack,
)
from eastwind.words import EastwindError

if TYPE_CHECKING:
    from eastwind.server.live.table import Table

_read_action = lru_cache(maxsize=1024)(Action.parse)


async def admit(table: Table, connection: Connection, key: str | None) -> None:
    if connection.closed.is_set():  # It left while it was waiting.
        return None
    try:
        moved = room.taken_over(table.stored, connection.player, key) if key else table.stored
    except EastwindError as error:
        return connection.deny(str(error))
    if moved is not table.stored:
        await table.save(moved)
        table.show_all()
    if connection.closed.is_set() or not table.audience.admit(connection, table.stored):
        return None
    await _greet(table, connection)
    table.tell.room()
    if table.chat.lines:
        connection.send(Chat(lines=list(table.chat.lines)))
    return connection.send(Paused(reason=table.trouble)) if table.trouble else None


async def _greet(table: Table, connection: Connection) -> None:
    if (play := table.play) and connection.seat is not None:
        play.come_back(connection.seat)
        play.keep_time(halted=bool(table.trouble))
        if not (play.game.length or table.trouble):
            return await table.play_on()  # The first deal is a new table's first message.
    return table.tell.whole_table(connection)


async def grant(table: Table, connection: Connection, wish: ClientMessage) -> None:
    """Raises `EastwindError` with the reason for a refusal."""
    seat, play = connection.seat, table.play
    if (
        isinstance(wish, Act | Continue | Ask | StandIn | Back | Rematch | TakeBack)
        and seat is not None
    ):
        if play is None:
            raise refusal("not_started")
        await _grant_in_play(table, play, seat, connection, wish)
    elif isinstance(wish, Sit | AddBot | Free | Settle | Start):
        await table.save(room.changed(table.stored, connection.player, wish))
        if play:
            table.show_all()
    elif isinstance(wish, Pace):
        connection.pace = wish.pace
    elif seat is None:
        raise refusal("watching")
    elif isinstance(wish, Say):
        await _say(table, seat, connection, wish.text)
    elif isinstance(wish, AskKey):
        keyed, key = room.with_key(table.stored, seat)
        await table.save(keyed)
        connection.send(Key(key=key))
    elif isinstance(wish, TakeHost):
        await _take_host(table, connection)


async def _grant_in_play(
    table: Table, play: Play, seat: int, connection: Connection, wish: ClientMessage
) -> None:
    if isinstance(wish, Act | Continue) and wish.prompt != play.game.prompts[seat]:
        raise refusal("stale")
    match wish:
        case Act():
            await table.commit(play, play.act(seat, _read_action(wish.action)))
        case Ask():
            if table.stored.settings.help != "full":
                raise refusal("no_help")
            coaching.ask(wish.question, connection, play.game, table.house.bots)
        case Continue():
            play.go_on(seat)
            table.tell.room()
        case StandIn():
            play.stand_in(wish.seat)
        case Back():
            play.come_back(seat)
            play.keep_time()
            table.tell.whole_table(connection)
        case Rematch():
            await _rematch(table, play, seat)
        case TakeBack():
            await _take_back(table, play, seat)


async def _take_back(table: Table, play: Play, seat: int) -> None:
    if not table.stored.practice:
        raise refusal("not_practice")
    if play.game.state.public.final:
        raise refusal("over")
    events = await table.house.store.events(table.stored.id)
    length = before_last_move(play.game.state.variant, events, seat)
    if length is None:
        raise refusal("no_move_made")
    await table.rewind(events[:length])


async def _take_host(table: Table, connection: Connection) -> None:
    left_at, patience = table.audience.host_left_at, table.house.settings.away_seconds
    if left_at is None or time.monotonic() < left_at + patience:
        raise refusal("host_is_here", count=round(patience))
    await table.save(room.with_room(table.stored, host=connection.player))


async def _rematch(table: Table, play: Play, seat: int) -> None:
    ending, player = play.game.state.public.final, table.stored.occupants[seat].player
    if ending is None or player is None:
        raise refusal("not_over")
    if room.room_of(table.stored).rematch is None:
        await table.save(*room.rematch(table.stored, player, ending))


async def _say(table: Table, seat: int, connection: Connection, text: str) -> None:
    stored = table.stored
    room.room_of(stored)
    line = table.chat.next_line(connection.player, stored.occupants[seat].name, text)
    await table.write(lambda: table.house.store.add_chat(stored.id, line))
    table.chat.lines.append(line)
    table.tell.to_all(Chat(lines=[line]))
