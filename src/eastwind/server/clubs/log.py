"""The one way to change a club: in turn, once, and with what it takes to undo the change.

A change is kept as its steps. A step is one row of any table, before and after.
"""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from fastapi import HTTPException
from sqlalchemy import ColumnElement, Connection, Table, bindparam, delete, insert, select, update

from eastwind.i18n import t
from eastwind.server.clubs.limits import check_limits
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
        self.update_rows(
            table, [(row, values) for row in self._rows(table, matching(table, where))]
        )

    def update_rows(self, table: Table, wanted: Iterable[tuple[Values, Values]]) -> None:
        """Each is a row as it stands, and its new values. Like changes share a statement."""
        alike = defaultdict(list)
        for row, values in wanted:
            if after := {name: new for name, new in values.items() if as_stored(new) != row[name]}:
                key = _key(table, row)
                alike[frozenset(after)].append(after | _parameters(key))
                self.steps.append(Step(table.name, key, {name: row[name] for name in after}, after))
        for changed in alike.values():
            self.db.execute(update(table).where(*_by_key(table)), changed)

    def delete(self, table: Table, /, *conditions: ColumnElement[bool], **where: object) -> None:
        wanted = [*conditions, *matching(table, where)]
        rows = self._rows(table, wanted)
        self.db.execute(delete(table).where(*wanted))
        self.steps += (Step(table.name, _key(table, row), row, None) for row in rows)

    def delete_rows(self, table: Table, rows: Sequence[Values]) -> None:
        steps = [Step(table.name, _key(table, row), row, None) for row in rows]
        self.db.execute(delete(table).where(*_by_key(table)), [_parameters(it.key) for it in steps])
        self.steps += steps

    def find(self, table: Table, keys: Sequence[Values]) -> list[Values]:
        """The rows with these keys, in their order. One that is not there is empty."""
        names = _key_names(table)
        place = itemgetter(*names)
        # Column by column, since SQLite uses no index for a list of tuples.
        near = [table.c[name].in_({key[name] for key in keys}) for name in names]
        found = {place(row): row for row in self._rows(table, near)}
        return [found.get(place(key), {}) for key in keys]

    def _rows(self, table: Table, conditions: Sequence[ColumnElement[bool]]) -> list[Values]:
        names = table.c.keys()
        found = self.db.execute(select(table).where(*conditions)).all()
        return [dict(zip(names, row, strict=True)) for row in found]


def as_stored(value: object) -> Any:
    """A tuple comes back from a JSON column as a list."""
    return value if isinstance(value, str | int) else json.loads(json.dumps(value))


def _key(table: Table, row: Values) -> Values:
    return {name: row[name] for name in _key_names(table)}


@cache
def _key_names(table: Table) -> list[str]:
    return table.primary_key.columns.keys()


def _by_key(table: Table) -> list[ColumnElement[bool]]:
    """For a statement that is given each row's `_parameters`."""
    return [column == bindparam(f"key_{column.name}") for column in table.primary_key]


def _parameters(key: Values) -> Values:
    return {f"key_{name}": value for name, value in key.items()}


async def change(database: Database, author: Author, work: Callable[[Log], str | None]) -> str:
    """Does the work in one transaction. Gives what it returned, now or when it was first sent."""
    return await database.run_in_background(lambda db: make_change(db, author, work))


def make_change(db: Connection, author: Author, work: Callable[[Log], str | None]) -> str:
    own = (clubs.c.id == author.club_id) & ~clubs.c.deleted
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
    check_limits(db, ((it.table, it.after) for it in log.steps if it.after and not it.before))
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
