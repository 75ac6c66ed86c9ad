"""Books a table's hands, by the score keeper's own rules."""

from dataclasses import replace

from fastapi import HTTPException
from sqlalchemy import update

from eastwind.i18n import t
from eastwind.keeper.checks import require
from eastwind.keeper.session import Session, SessionGame
from eastwind.server.clubs.log import Log
from eastwind.server.core.sanitizing import shortened_name
from eastwind.server.db.schema.tournaments import hall_tables
from eastwind.server.keeper.edits import edited
from eastwind.server.keeper.schemas.requests import Change, RecordEntry, Remove
from eastwind.server.tournaments.edits.results import save
from eastwind.server.tournaments.store import SeatedTable, Tournament, refuse

MOST_ENTRIES = 60
"""Fewer than the score keeper takes, since a table's are worked out inside a transaction."""


def session_at(tournament: Tournament, table: SeatedTable, now: float) -> Session:
    sheet, seats = tournament.sheet(table, now), tournament.variant.layout.seats
    names = [shortened_name(tournament.name(player)) for player in table.players]
    if table.players.count(None) > 1:  # The keeper's sentences must tell them apart.
        spare = (seat for seat in seats if table.players[seat] is None)
        for number, seat in enumerate(spare, 1):
            names[seat] = t("tournament.numbered_substitute", number=number)
    if len({name.casefold() for name in names}) < len(names):  # Long ones that begin alike.
        names = [shortened_name(f"{seat} {name}") for seat, name in enumerate(names, 1)]
    game = SessionGame(seats, sheet.entries, reopened=sheet.reopened)
    return Session(tuple(names), (game,), edits=tuple(table.edits.split()))


def book(
    log: Log, tournament: Tournament, table: SeatedTable, change: Change, *, by_organiser: bool
) -> None:
    """A table's own hands are on its sheet, so the log has only those that change a result."""
    variant, sheet = tournament.variant, tournament.sheet(table, log.now)
    if change.version != table.version:
        raise HTTPException(409, t("keeper.refused.stale"))
    if sheet.typed:
        refuse("typed")
    if not isinstance(change.edit, RecordEntry | Remove):
        refuse("not_in_a_hall")
    before = session_at(tournament, table, log.now)
    session = edited(variant, before, change.edit, log.now).remembering(change.id)
    game = session.games[0]
    has_room = len(game.entries) <= max(MOST_ENTRIES, len(sheet.entries))
    require(has_room, "too_many_entries", count=MOST_ENTRIES)
    after = replace(sheet, entries=game.entries, reopened=game.reopened)
    log.db.execute(update(hall_tables).filter_by(**table.key).values(edits=" ".join(session.edits)))
    if save(log, tournament, table, after) or by_organiser:
        has_ended = session.ledger(variant, 0).final and not before.ledger(variant, 0).final
        what = "tournament.log.game_ended" if has_ended else "tournament.log.sheet_changed"
        log.say(what, round=table.round, number=table.number)
