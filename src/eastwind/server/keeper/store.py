"""Reads and writes the score keeper's scoresheets."""

import time
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from eastwind.keeper.session import Session
from eastwind.rules import RuleSet, ruleset
from eastwind.server.db.database import Database
from eastwind.server.db.schema.games import scoresheets
from eastwind.server.db.schema.results import results

_BODY = TypeAdapter(Session)


@dataclass(frozen=True, slots=True)
class Scoresheet:
    id: str
    created: float
    rules: RuleSet
    player: str
    """Who started it. It is empty if that is nobody."""
    key: str
    """The hash of the secret in the keeper's link."""
    version: int
    session: Session


class UnreadScoresheet(NamedTuple):
    """As it is stored. Reading a long one takes too long for the event loop."""

    id: str
    created: float
    preset: str
    options: dict[str, Any]
    player: str
    key: str
    version: int
    body: str

    def read(self) -> Scoresheet:
        rules, session = ruleset(self.preset, **self.options), _BODY.validate_json(self.body)
        return Scoresheet(
            self.id, self.created, rules, self.player, self.key, self.version, session
        )


class Revision(NamedTuple):
    """A changed scoresheet, ready to be stored."""

    id: str
    version: int
    body: str
    game_count: int
    results: list[dict[str, Any]]


class ScoresheetStore:
    """Any method may raise `StorageTrouble`. A write is on disk when it returns."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def add(self, new: Scoresheet) -> None:
        """It takes the place of an unedited one with its id and key, and leaves an edited one."""
        same = (scoresheets.c.id == new.id, scoresheets.c.key == new.key)

        def start(db: Connection) -> None:
            db.execute(delete(scoresheets).where(*same, scoresheets.c.version == 0))
            if db.execute(select(scoresheets.c.id).where(*same)).first() is None:
                insert_scoresheet(db, new)

        await self._db.run(start)

    async def save(self, changed: Revision) -> bool:
        """Stores it only over the version just before, and says whether that was there."""
        statement = (
            update(scoresheets)
            .where(scoresheets.c.id == changed.id, scoresheets.c.version == changed.version - 1)
            .values(version=changed.version, body=changed.body)
        )

        def write(db: Connection) -> bool:
            if was_there := db.execute(statement).rowcount == 1:
                _replace_results(db, changed.id, changed.game_count, changed.results)
            return was_there

        return await self._db.run(write)

    async def find(self, scoresheet_id: str) -> UnreadScoresheet | None:
        return next(iter(await self._newest(scoresheets.c.id == scoresheet_id, most=1)), None)

    async def started_by(
        self, player: str, most: int, before: float | None
    ) -> list[UnreadScoresheet]:
        older = [] if before is None else [scoresheets.c.created < before]
        return await self._newest(scoresheets.c.player == player, *older, most=most)

    async def _newest(self, *conditions: ColumnElement[bool], most: int) -> list[UnreadScoresheet]:
        query = (
            select(*(scoresheets.c[name] for name in UnreadScoresheet._fields))
            .where(*conditions)
            .order_by(scoresheets.c.created.desc())
            .limit(most)
        )
        return await self._db.read(lambda db: list(map(UnreadScoresheet._make, db.execute(query))))


def revision_of(changed: Scoresheet) -> Revision:
    body = _BODY.dump_json(changed.session).decode()
    count = len(changed.session.games)
    return Revision(changed.id, changed.version, body, count, _results_of(changed))


def insert_scoresheet(db: Connection, new: Scoresheet) -> None:
    statement = insert(scoresheets).values(
        id=new.id,
        created=new.created,
        preset=new.rules.name,
        options=new.rules.options,
        player=new.player,
        key=new.key,
        version=new.version,
        body=_BODY.dump_json(new.session).decode(),
    )
    db.execute(statement)
    _replace_results(db, new.id, len(new.session.games), _results_of(new))


def _results_of(scoresheet: Scoresheet) -> list[dict[str, Any]]:
    session, variant = scoresheet.session, scoresheet.rules.variant
    return [
        {
            "number": number,
            "seat": placing.seat,
            "person": game.players[placing.seat],
            "name": session.names_at(game)[placing.seat],
            "score": placing.score,
            "place": placing.place,
            "result": placing.result,
            "preset": scoresheet.rules.name,
        }
        for number, game in enumerate(session.games)
        if (final := session.ledger(variant, number).final)
        for placing in final.placings
    ]


def _replace_results(
    db: Connection, scoresheet_id: str, game_count: int, rows: list[dict[str, Any]]
) -> None:
    """A corrected game keeps the time at which it ended, even if it was reopened on the way.

    That time decides whether it counts in a league that is over.
    """
    own, sheet = results.c.game_id == scoresheet_id, scoresheets.c.id == scoresheet_id
    was_open = db.scalar(select(scoresheets.c.reopened).where(sheet)) or {}
    before = db.execute(select(results.c.number, results.c.ended).where(own))
    ended, now = {row.number: row.ended for row in before}, time.time()
    ended |= {int(number): when for number, when in was_open.items()}
    unfinished = set(range(game_count)) - {row["number"] for row in rows}
    reopened = {str(number): ended[number] for number in ended.keys() & unfinished}
    if reopened != was_open:
        db.execute(update(scoresheets).where(sheet).values(reopened=reopened))
    db.execute(delete(results).where(own))
    common = insert(results).values(
        game_id=scoresheet_id, kept=True, is_bot=False, has_bots=False, practice=False
    )
    if rows:
        db.execute(common, [row | {"ended": ended.get(row["number"], now)} for row in rows])
