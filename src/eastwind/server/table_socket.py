"""Carries messages between a page's WebSocket and its table."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from eastwind.server.connection import Connection
from eastwind.server.hall import Hall
from eastwind.server.problems import first_fault
from eastwind.server.protocol import ClientMessage, Denied, Refused
from eastwind.server.table import Departure, Request, Table
from eastwind.words import say

_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


async def serve_seat(socket: WebSocket, hall: Hall, table_id: str, player: str | None) -> None:
    await socket.accept()
    if not _is_our_page(socket):
        return await _deny(socket, "origin")
    stored = await hall.store.table(table_id)
    if stored is None:
        return await _deny(socket, "no_table")
    seat = stored.seat_of(player) if player else None
    if seat is None:
        return await _deny(socket, "no_seat")

    connection = Connection(seat)
    table = hall.join(stored, connection)
    writing = asyncio.create_task(_write(socket, connection))
    try:
        await _read(socket, connection, table)
    finally:
        table.queue.put_nowait(Departure(connection))
        writing.cancel()


def _is_our_page(socket: WebSocket) -> bool:
    """A browser always names the page that opens a socket. Other clients need not."""
    origin = socket.headers.get("origin")
    return origin is None or urlsplit(origin).netloc == socket.headers.get("host")


async def _deny(socket: WebSocket, why: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.send_text(Denied(reason=say(f"table.refused.{why}")).model_dump_json())
        await socket.close()


async def _read(socket: WebSocket, connection: Connection, table: Table) -> None:
    while (frame := await socket.receive())["type"] == "websocket.receive":
        try:
            message = _CLIENT_MESSAGE.validate_json(frame.get("text") or frame.get("bytes") or "")
        except ValidationError as error:
            cause = first_fault(error.errors())
            connection.send(Refused(reason=say("table.refused.malformed", cause=cause)))
        else:
            table.queue.put_nowait(Request(connection, message))


async def _write(socket: WebSocket, connection: Connection) -> None:
    # The page may go away between any two messages; the reader notices and cleans up.
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await connection.next_message():
            await socket.send_text(message.model_dump_json())
        await socket.close()
