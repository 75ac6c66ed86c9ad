"""Takes a change back, as a change of its own."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NoReturn

from fastapi import HTTPException
from pydantic_core import from_json
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from eastwind.i18n import t
from eastwind.server.clubs.log import Log, Step, matching
from eastwind.server.clubs.people import require_an_organiser
from eastwind.server.clubs.store import not_found
from eastwind.server.db.schema.base import metadata
from eastwind.server.db.schema.clubs import changes


def undo(log: Log, number: int) -> None:
    key = {"club_id": log.club_id, "number": number}
    line = log.db.execute(select(changes).where(*matching(changes, key))).first()
    if line is None:
        not_found("change")
    if line.undone:
        _conflict("undone")
    if line.steps is None:
        _conflict("for_good")
    try:
        for run in _runs(map(Step._make, reversed(from_json(line.steps)))):
            _reverse(log, run)
    except IntegrityError:
        _conflict("stood_on")
    require_an_organiser(log)
    log.update(changes, key, undone=True)
    log.sentence, log.depth = json.loads(line.sentence), line.depth + 1
    log.competition_id = line.competition_id


def _runs(steps: Iterable[Step]) -> list[list[Step]]:
    """Neighbours that do the same to different rows of a table, and so can share a statement."""
    runs: list[list[Step]] = []
    for _, alike in groupby(steps, lambda it: (it.table, it.before is None, it.after is None)):
        run = list(alike)
        rows = {tuple(step.key.values()) for step in run}
        runs += [run] if len(rows) == len(run) else [[step] for step in run]
    return runs


def _reverse(log: Log, steps: Sequence[Step]) -> None:
    table, befores = metadata.tables[steps[0].table], [step.before or {} for step in steps]
    if steps[0].after is None:
        return log.insert(table, *befores)
    rows = log.find(table, [step.key for step in steps])
    if any(row | (step.after or {}) != row for step, row in zip(steps, rows, strict=True)):
        _conflict("stood_on")
    if steps[0].before is None:
        return log.delete_rows(table, rows)
    return log.update_rows(table, zip(rows, befores, strict=True))


def _conflict(fault: str) -> NoReturn:
    raise HTTPException(409, t(f"club.undo.{fault}"))
