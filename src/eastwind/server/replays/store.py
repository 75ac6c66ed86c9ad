"""Records brought from elsewhere, and what has been worked out from finished games."""

import time
from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import func, insert, select
from sqlalchemy.exc import IntegrityError

from eastwind.server.db.database import Database
from eastwind.server.db.schema.games import analyses, events, imports


class AnalysisStore:
    def __init__(self, db: Database) -> None:
        self.db = db

    async def add_import(self, game_id: str, record: str) -> None:
        row = insert(imports).values(id=game_id, created=time.time(), body=record)
        with suppress(IntegrityError):  # The same key means the same content.
            await self.db.run_in_background(lambda db: db.execute(row))

    async def imported(self, game_id: str) -> str | None:
        query = select(imports.c.body).where(imports.c.id == game_id)
        return await self.db.read(lambda db: db.execute(query).scalar_one_or_none())

    async def imported_part(self, game_id: str, start: int, stop: int) -> str:
        """Some characters of a record that is known to be there."""
        part = func.substr(imports.c.body, start + 1, stop - start)
        query = select(part).where(imports.c.id == game_id)
        return str(await self.db.read(lambda db: db.execute(query).scalar_one()))

    async def table_part(self, table_id: str, start: int, stop: int) -> str:
        """Some events of a table, one a line."""
        these = events.c.table_id == table_id, events.c.number.between(start, stop - 1)
        query = select(events.c.body).where(*these).order_by(events.c.number)
        return await self.db.read(lambda db: "".join(f"{line}\n" for line in db.scalars(query)))

    async def add_analysis(self, game_id: str, name: str, body: str) -> None:
        row = insert(analyses).values(game_id=game_id, name=name, body=body)
        with suppress(IntegrityError):
            await self.db.run(lambda db: db.execute(row))

    async def analyses(self, game_ids: Iterable[str], name: str) -> list[tuple[str, str, str]]:
        """The game, name and body of each whose name starts so."""
        these = analyses.c.game_id.in_(list(game_ids)), analyses.c.name.startswith(name)
        return await self.db.read(
            lambda db: [tuple(row) for row in db.execute(select(analyses).where(*these))]
        )
