"""The secrets in the tables' printed QR codes. Only their hashes are stored."""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, select

from eastwind.competition.seating.rounds import table_count
from eastwind.server.clubs.log import Log
from eastwind.server.core.dependencies import player_of
from eastwind.server.db.schema.tournaments import table_keys
from eastwind.server.tournaments.store import Tournament


def table_opened_by(db: Connection, competition_id: str, secret: str) -> int | None:
    query = select(table_keys.c.number).filter_by(competition_id=competition_id)
    number: int | None = db.scalar(query.where(table_keys.c.key == player_of(secret)))
    return number


def codes_for(log: Log, tournament: Tournament, known: Sequence[str]) -> list[str]:
    """One for each table. Making a new one leaves the earlier ones working."""
    query = select(table_keys.c.key, table_keys.c.number).filter_by(**tournament.key)
    stored = {row.key: row.number for row in log.db.execute(query)}
    secret_of = {stored[key]: each for each in known if (key := player_of(each)) in stored}
    needed = table_count(len(tournament.active), tournament.variant.layout.players, byes=False)
    numbers = range(1, max([needed, *map(len, tournament.tables.values())]) + 1)
    new = {number: secrets.token_urlsafe(16) for number in numbers if number not in secret_of}
    rows = ({"key": player_of(each), "number": number} for number, each in new.items())
    log.insert(table_keys, *(tournament.key | row for row in rows))
    log.say("tournament.log.codes", count=len(new))
    return [secret_of.get(number) or new[number] for number in numbers]


def cancel_codes(log: Log, tournament: Tournament) -> None:
    log.delete(table_keys, **tournament.key)
    log.say("tournament.log.codes_cancelled")
