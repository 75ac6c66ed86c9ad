"""Reads and writes tables."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, delete, func, insert, or_, select, update

from eastwind.game.events import Answered, Event, GameEnded, HandEnded, HandStarted, Staked
from eastwind.records.codec import read_event, write_event
from eastwind.server.core.limits import CHAT_LINES_KEPT
from eastwind.server.db.database import Database, insert_events
from eastwind.server.db.schema.games import chat, events, seats, tables
from eastwind.server.tables.recent import HANDS_TO_RESUME, RecentHands, read_recent
from eastwind.server.tables.results import delete_results, insert_results
from eastwind.server.tables.rows import insert_table, read_tables, update_table
from eastwind.server.tables.schemas.room import ChatLine
from eastwind.server.tables.stored_table import StoredTable


class TableStore:
    """Any method may raise `StorageTrouble`. A write is on disk when it returns."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def count_tables(self) -> int:
        query = select(func.count()).select_from(tables)
        return await self._db.read(lambda db: db.execute(query).scalar_one())

    async def add_table(self, table: StoredTable, so_far: Sequence[Event | str] = ()) -> None:
        """Many events are best given as their stored lines, made in another process."""
        lines = [each if isinstance(each, str) else write_event(each) for each in so_far]

        def write(db: Connection) -> None:
            insert_table(db, table)
            insert_events(db, [(table.id, number, line) for number, line in enumerate(lines)])

        # In its visitor's turn, and in no commit that moves wait for.
        await (self._db.run_in_background if lines else self._db.run)(write)

    async def save(self, table: StoredTable, sequel: StoredTable | None = None) -> None:
        """Store a table's room and seats afresh, and with them the table for its rematch."""

        def write(db: Connection) -> None:
            update_table(db, table)
            if sequel:
                insert_table(db, sequel)

        await self._db.write(rest=write)

    async def table(self, table_id: str) -> StoredTable | None:
        return next(iter(await self._tables(tables.c.id == table_id, most=1)), None)

    async def tables_of(
        self,
        player: str,
        most: int,
        *,
        in_play: bool = False,
        counted: bool = False,
        before: float | None = None,
    ) -> list[StoredTable]:
        """Those at which a person has a seat or is the host. Only a seat's can be `counted`."""
        seated = select(seats.c.table_id).where(seats.c.player == player, ~seats.c.has_left)
        hosted = select(tables.c.id).where(tables.c.host == player).correlate(None)
        conditions = tables.c.id.in_(seated if counted else seated.union(hosted)), ~tables.c.closed
        narrowing: list[ColumnElement[bool]] = [~tables.c.finished] if in_play else []
        if counted:
            narrowing += [tables.c.finished, ~tables.c.practice]
        if before is not None:
            narrowing.append(tables.c.created < before)
        return await self._tables(*conditions, *narrowing, most=most)

    async def listed_tables(self, since: float, most: int) -> list[StoredTable]:
        return await self._tables(
            tables.c.listed, ~tables.c.finished, tables.c.created > since, most=most
        )

    async def events(self, table_id: str) -> list[Event]:
        return await self._db.read(lambda db: list(map(read_event, _lines(db, table_id))))

    async def recent_hands(self, table_id: str, hands: int = HANDS_TO_RESUME) -> RecentHands:
        return await self._db.read(lambda db: read_recent(db, table_id, hands))

    async def event_lines(self, table_id: str) -> list[str]:
        return await self._db.read(lambda db: _lines(db, table_id))

    async def cut_back(self, table_id: str, length: int) -> None:
        later = events.c.table_id == table_id, events.c.number >= length

        def write(db: Connection) -> None:
            if db.execute(delete(events).where(*later)).rowcount:
                played = update(tables).values(finished=False, may_expire=False)
                db.execute(played.where(tables.c.id == table_id))
                delete_results(db, table_id)

        await self._db.write(rest=write)

    async def ending(self, table: StoredTable) -> GameEnded | None:
        query = select(events.c.body).where(events.c.table_id == table.id)
        last = query.order_by(events.c.number.desc()).limit(1)
        body = await self._db.read(lambda db: db.scalar(last)) if table.finished else None
        event = read_event(body) if body else None
        return event if isinstance(event, GameEnded) else None

    async def latest_hand(self, table: StoredTable) -> list[HandStarted | Staked | HandEnded]:
        """The latest deal, and what has changed the scores since."""
        kinds = "hand_started", "staked", "hand_ended"
        scoring = or_(*(events.c.body.contains(f'"{kind}"', autoescape=True) for kind in kinds))
        query = select(events.c.body).where(events.c.table_id == table.id, scoring)
        latest = query.order_by(events.c.number.desc()).limit(len(table.occupants) + 2)
        found: list[HandStarted | Staked | HandEnded] = []
        for event in map(read_event, await self._db.read(lambda db: db.scalars(latest).all())):
            assert isinstance(event, HandStarted | Staked | HandEnded)
            found.insert(0, event)
            if isinstance(event, HandStarted):
                break
        return found

    async def append(
        self,
        table_id: str,
        first_number: int,
        news: Sequence[Event],
        banks: Sequence[float] | None = None,
        *,
        can_wait: bool = False,
    ) -> None:
        """`banks` are the clocks after these events, if they have changed."""
        rows = [(table_id, n, write_event(event)) for n, event in enumerate(news, first_number)]
        changes: dict[str, object] = {} if banks is None else {"banks": list(banks)}
        if isinstance(news[-1], GameEnded):
            changes["finished"] = True

        def change(db: Connection) -> None:
            db.execute(update(tables).where(tables.c.id == table_id).values(changes))
            if isinstance(news[-1], GameEnded):
                insert_results(db, table_id, news[-1])

        secret = sum(isinstance(event, Answered) for event in news)
        await self._db.write(rows, change if changes else None, secret=secret, can_wait=can_wait)

    async def chat(self, table_id: str) -> list[ChatLine]:
        query = select(chat.c.number, chat.c.name, chat.c.text).where(chat.c.table_id == table_id)
        rows = await self._db.read(lambda db: db.execute(query.order_by(chat.c.number)).all())
        return [ChatLine(**row._asdict()) for row in rows]

    async def add_chat(self, table_id: str, line: ChatLine) -> None:
        def write(db: Connection) -> None:
            named = seats.c.table_id == table_id, seats.c.name == line.name
            player = db.scalar(select(seats.c.player).where(*named))
            db.execute(insert(chat), {"table_id": table_id, "player": player, **line.model_dump()})
            too_old = chat.c.number <= line.number - CHAT_LINES_KEPT
            db.execute(delete(chat).where(chat.c.table_id == table_id, too_old))

        await self._db.write(rest=write)

    async def _tables(self, *conditions: ColumnElement[bool], most: int) -> list[StoredTable]:
        return await self._db.read(lambda db: read_tables(db, *conditions, most=most))


def _lines(db: Connection, table_id: str) -> list[str]:
    query = select(events.c.body).where(events.c.table_id == table_id).order_by(events.c.number)
    return list(db.scalars(query).all())  # Row by row, more of the work is the interpreter's.
