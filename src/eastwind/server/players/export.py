"""Everything of a player's, as a ZIP file."""

import asyncio
from collections.abc import Sequence
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from sqlalchemy import Connection, Select, Table, select

from eastwind.records.formats import FORMATS
from eastwind.records.native import from_lines
from eastwind.server.clubs import personal as clubs
from eastwind.server.db.database import Database
from eastwind.server.db.schema.games import chat, puzzles, scoresheets, seats, tables
from eastwind.server.db.schema.results import results
from eastwind.server.keeper.store import ScoresheetStore
from eastwind.server.players.games import joined_by
from eastwind.server.players.store import devices_of, preferences_of, recovery_made
from eastwind.server.tables.store import TableStore
from eastwind.server.tables.stored_table import StoredTable

INDENT = 2
LEFT_OUT = "player", "key", "body"


async def write_archive(
    file: IO[bytes], db: Database, store: TableStore, player: str, device: str
) -> None:
    """A game at a time, so that neither memory nor the event loop has to take it all.

    A game in play gets no record, which would show its walls and the others' hands.
    """
    data = await db.read(lambda it: player_data(it, player, device))
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        with archive.open("profile.json", "w", force_zip64=True) as text:
            await _write_profile(text, db, data)
        for game in data["games"]:
            if game["finished"] and (table := await store.table(game["id"])):
                lines = await store.event_lines(table.id)
                await asyncio.to_thread(_write_record, archive, table, lines)


async def _write_profile(file: IO[bytes], db: Database, data: dict[str, Any]) -> None:
    """The scoresheets come last and one at a time, since each may be long."""

    def write(before: bytes, value: object, depth: int) -> None:
        text = msgspec.json.format(msgspec.json.encode(value), indent=INDENT)
        file.write(before + text.replace(b"\n", b"\n" + b" " * INDENT * depth))

    sheets = data.pop("scoresheets")
    file.write(b"{")
    for name, part in data.items():
        await asyncio.to_thread(write, f'\n  "{name}": '.encode(), part, 1)
        file.write(b",")
    file.write(b'\n  "scoresheets": [')
    for number, sheet in enumerate(sheets):
        stored = await ScoresheetStore(db).find(sheet["id"])
        whole = sheet | {"body": stored and msgspec.Raw(stored.body)}
        await asyncio.to_thread(write, b",\n    " if number else b"\n    ", whole, 2)
    file.write(b"\n  ]\n}\n")


def _write_record(archive: ZipFile, table: StoredTable, lines: Sequence[str]) -> None:
    names = [occupant.shown_name for occupant in table.occupants]
    path = f"games/{table.id}{FORMATS['eastwind'].suffix}"
    archive.writestr(path, from_lines(table.rules, names, lines))


def player_data(db: Connection, player: str, device: str) -> dict[str, Any]:
    """It has no secret, no hash, and no other player's id. Scoresheets' bodies are read later."""

    def rows(query: Select[Any]) -> list[dict[str, Any]]:
        return [row._asdict() for row in db.execute(query)]

    def own(table: Table) -> list[dict[str, Any]]:
        shown = (column for column in table.columns if column.name not in LEFT_OUT)
        return rows(select(*shown).where(table.c.player == player).order_by(*table.primary_key))

    about = tables.c["id", "created", "preset", "options", "finished", "practice"]
    return {
        "preferences": preferences_of(db, player),
        "devices": [each.model_dump() for each in devices_of(db, player, device)],
        "recovery_code_made": recovery_made(db, player),
        "games": rows(select(*about).where(joined_by(player)).order_by(tables.c.created)),
        "seats": own(seats),
        "results": own(results),
        "chat": own(chat),
        "scoresheets": own(scoresheets),
        "puzzles": own(puzzles),
        **clubs.export(db, player),
    }
