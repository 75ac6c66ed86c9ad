"""The one way to change a club: in turn, once, and with what it takes to undo the change.

A change is kept as its steps. A step is one row of any table, before and after.
"""

import json
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from fastapi import HTTPException
from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from eastwind.i18n import t
from eastwind.server.clubs.store import not_found
from eastwind.server.db.database import Database
from eastwind.server.db.schema.clubs import changes, clubs, members

Values = dict[str, Any]


class Resend(NamedTuple):
    """What tells a request that is sent again from a new one."""

    key: str
    digest: str


class Step(NamedTuple):
    table: str
    key: Values
    before: Values | None
    """None for an insert. For an update, only the columns that it changed."""
    after: Values | None


@dataclass(frozen=True, slots=True)
class Author:
    club_id: str
    name: str | Values
    """Text, or a parameter as `sentences` reads them."""
    organiser_id: str | None = None
    request: Resend | None = None


def person(person_id: str, name: str) -> Values:
    """A name in a sentence, with the id by which it is found if its owner becomes anonymous."""
    return {"id": person_id, "name": name}


def matching(table: Table, values: Mapping[str, object]) -> list[ColumnElement[bool]]:
    return [table.c[column] == value for column, value in values.items()]


class Log:
    """One change, while it is made."""

    def __init__(self, db: Connection, club_id: str) -> None:
        self.db, self.club_id, self.now = db, club_id, time.time()
        self.competition_id: str | None = None
        self.steps: list[Step] = []
        self.sentence: Values | None = None
        self.depth = 0

    def say(self, key: str, /, **params: object) -> None:
        """What the log says of it. A change that says nothing leaves no line."""
        self.sentence = {"t": key, **params}

    def named(self, *member_ids: str) -> list[Values]:
        """A parameter for `say`."""
        query = select(members.c.id, members.c.name).where(members.c.id.in_(member_ids))
        names = {row.id: row.name for row in self.db.execute(query)}
        return [person(each, names[each]) for each in member_ids]

    def insert(self, table: Table, *rows: Values) -> None:
        if rows:
            self.db.execute(insert(table), list(rows))
        self.steps += (Step(table.name, _key(table, row), None, row) for row in rows)

    def update(self, table: Table, where: Values, /, **values: object) -> None:
        for row in self._rows(table, where):
            after = {name: new for name, new in values.items() if as_stored(new) != row[name]}
            if after:
                key = _key(table, row)
                self.db.execute(update(table).where(*matching(table, key)).values(after))
                self.steps.append(Step(table.name, key, {name: row[name] for name in after}, after))

    def delete(self, table: Table, /, **where: object) -> None:
        rows = self._rows(table, where)
        self.db.execute(delete(table).where(*matching(table, where)))
        self.steps += (Step(table.name, _key(table, row), row, None) for row in rows)

    def _rows(self, table: Table, where: Values) -> list[Values]:
        found = self.db.execute(select(table).where(*matching(table, where)))
        return [dict(row) for row in found.mappings()]


def as_stored(value: object) -> Any:
    """A tuple comes back from a JSON column as a list."""
    return json.loads(json.dumps(value))


def _key(table: Table, row: Values) -> Values:
    return {column.name: row[column.name] for column in table.primary_key}


async def change(database: Database, author: Author, work: Callable[[Log], str | None]) -> str:
    """Does the work in one transaction. Gives what it returned, now or when it was first sent."""
    return await database.run(lambda db: make_change(db, author, work))


def make_change(db: Connection, author: Author, work: Callable[[Log], str | None]) -> str:
    own = clubs.c.id == author.club_id
    if not db.execute(update(clubs).where(own).values(version=clubs.c.version + 1)).rowcount:
        not_found("club")
    key, digest = author.request or (None, None)
    sent = matching(changes, {"club_id": author.club_id, "request": key})
    query = select(changes.c.digest, changes.c.answer).where(*sent)
    if key and (first := db.execute(query).first()):
        if first.digest != digest:
            raise HTTPException(409, t("club.refused.saved_before"))
        return str(first.answer)
    log = Log(db, author.club_id)
    answer = work(log) or ""
    if log.sentence and log.steps:
        line = {
            "club_id": author.club_id,
            "number": db.scalar(select(clubs.c.version).where(own)),
            "created": log.now,
            "competition_id": log.competition_id,
            "request": key,
            "digest": digest,
            "answer": answer,
            "author": json.dumps(author.name),
            "sentence": json.dumps(log.sentence),
            "steps": json.dumps(log.steps),
            "depth": log.depth,
            "undone": False,
        }
        db.execute(insert(changes), line)
    return answer
