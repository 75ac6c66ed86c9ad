"""Reads and writes each player's puzzles."""

import time
from collections.abc import Collection
from dataclasses import asdict

from sqlalchemy import ColumnElement, Connection, delete, func, select, tuple_, update
from sqlalchemy.dialects import postgresql, sqlite

from eastwind.server.db.database import Database
from eastwind.server.db.schema.games import puzzles
from eastwind.server.puzzles.schedule import NEW, Progress
from eastwind.server.puzzles.schemas import PuzzleId, PuzzleQueue

_ID = puzzles.c.game_id, puzzles.c.seat, puzzles.c.at

Conditions = tuple[ColumnElement[bool], ...]


def _of_seat(player: str, game_id: str, seat: int) -> Conditions:
    return puzzles.c.player == player, puzzles.c.game_id == game_id, puzzles.c.seat == seat


def _this(player: str, puzzle: PuzzleId) -> Conditions:
    return *_of_seat(player, puzzle.game_id, puzzle.seat), puzzles.c.at == puzzle.at


def _count(db: Connection, *conditions: ColumnElement[bool]) -> int:
    return db.execute(select(func.count()).select_from(puzzles).where(*conditions)).scalar_one()


class PuzzleStore:
    """Any method may raise `StorageTrouble`. A write is on disk when it returns."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def queue(self, player: str, now: float) -> PuzzleQueue:
        own = puzzles.c.player == player
        due = own, ~puzzles.c.finished, puzzles.c.due <= now
        later = own, ~puzzles.c.finished, puzzles.c.due > now
        # New ones come last, in the game's order: a later position would show an earlier move.
        order = puzzles.c.box == NEW, puzzles.c.due, puzzles.c.created, *_ID

        def read(db: Connection) -> PuzzleQueue:
            first = db.execute(select(*_ID).where(*due).order_by(*order).limit(1)).first()
            return PuzzleQueue(
                due=_count(db, *due),
                later=_count(db, *later),
                finished=_count(db, own, puzzles.c.finished),
                next=PuzzleId(**first._asdict()) if first else None,
                next_due=db.scalar(select(func.min(puzzles.c.due)).where(*later)),
            )

        return await self._db.read(read)

    async def count(self, player: str) -> int:
        return await self._db.read(lambda db: _count(db, puzzles.c.player == player))

    async def added(self, player: str, game_id: str, seat: int) -> list[int]:
        query = select(puzzles.c.at).where(*_of_seat(player, game_id, seat)).order_by(puzzles.c.at)
        return await self._db.read(lambda db: list(db.scalars(query)))

    async def add(
        self, player: str, game_id: str, seat: int, ats: Collection[int], most: int
    ) -> bool:
        """All or none, and says which. The oldest finished puzzles make room for new ones."""
        own, these = puzzles.c.player == player, _of_seat(player, game_id, seat)
        row = {"player": player, "game_id": game_id, "seat": seat, "created": time.time()}

        def write(db: Connection) -> bool:
            new = set(ats).difference(db.scalars(select(puzzles.c.at).where(*these)))
            if not new:
                return True
            if (excess := _count(db, own) + len(new) - most) > 0:
                finished = select(*_ID).where(own, puzzles.c.finished).order_by(puzzles.c.due)
                wanted = {(game_id, seat, at) for at in ats}
                oldest = db.execute(finished.limit(2 * most))  # Merged profiles may have more.
                spare = [it for it in map(tuple, oldest) if it not in wanted]
                if len(spare) < excess:
                    return False
                db.execute(delete(puzzles).where(own, tuple_(*_ID).in_(spare[:excess])))
            # Another server may be adding the same ones.
            insert = postgresql.insert if db.dialect.name == "postgresql" else sqlite.insert
            rows = [row | {"at": at} | asdict(Progress()) for at in new]
            db.execute(insert(puzzles).on_conflict_do_nothing(), rows)
            return True

        return await self._db.run(write)

    async def drop(self, player: str, puzzle: PuzzleId) -> None:
        await self._db.run(lambda db: db.execute(delete(puzzles).where(*_this(player, puzzle))))

    async def drop_all(self, player: str, game_id: str, seat: int) -> None:
        statement = delete(puzzles).where(*_of_seat(player, game_id, seat))
        await self._db.run(lambda db: db.execute(statement))

    async def progress(self, player: str, puzzle: PuzzleId) -> Progress | None:
        columns = puzzles.c.box, puzzles.c.due, puzzles.c.finished, puzzles.c.answer
        query = select(*columns).where(*_this(player, puzzle))
        row = await self._db.read(lambda db: db.execute(query).first())
        return Progress(**row._asdict()) if row else None

    async def advance(self, player: str, puzzle: PuzzleId, old: Progress, new: Progress) -> bool:
        """Stores it only over `old`, and says whether that was there."""
        statement = update(puzzles).where(*_this(player, puzzle), puzzles.c.due == old.due)
        return await self._db.run(
            lambda db: db.execute(statement.values(asdict(new))).rowcount == 1
        )
