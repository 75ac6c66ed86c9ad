"""Sets a tournament up, starts its rounds and runs its clock."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from sqlalchemy import update

from eastwind.competition.tournament.clock import Clock, usual_minutes
from eastwind.rules import ruleset
from eastwind.server.clubs.competitions import add_competition, title
from eastwind.server.clubs.log import Log
from eastwind.server.core.sanitizing import sanitize
from eastwind.server.db.schema import tournaments as schema
from eastwind.server.db.schema.clubs import competitions
from eastwind.server.tournaments.edits.seating import check_size, revise, unseat
from eastwind.server.tournaments.schemas.requests import (
    Configure,
    ExtraTime,
    Finish,
    NewTournament,
    RunClock,
    StartRound,
    TournamentSettings,
)
from eastwind.server.tournaments.sheet import Sheet
from eastwind.server.tournaments.store import SeatedTable, Tournament, refuse


def create(log: Log, wanted: NewTournament) -> str:
    rules = ruleset(wanted.preset, **wanted.changes)
    minutes = usual_minutes(rules.variant) if wanted.minutes is None else wanted.minutes
    settings = TournamentSettings(rounds=wanted.rounds, minutes=minutes).model_dump(mode="json")
    made = add_competition(log, "tournament", wanted.name, rules, settings)
    log.insert(
        schema.tournaments, {"competition_id": made, "started": 0, "revision": "", "cuts": []}
    )
    log.say("tournament.log.created", name=title(wanted.name))
    return made


def delete(log: Log, competition_id: str) -> None:
    tournament = Tournament.load(log.db, competition_id)
    if tournament.finished_games:
        refuse("has_games")
    own = schema.penalties, schema.table_keys, schema.hall_tables, schema.rounds, schema.entrants
    for table in (*own, schema.tournaments):
        log.delete(table, **tournament.key)
    log.delete(competitions, id=competition_id)
    log.say("tournament.log.deleted", name=tournament.competition.name)


def configure(log: Log, tournament: Tournament, edit: Configure) -> None:
    """New minutes are for the rounds to come, or for a clock that is started again."""
    wanted, name = edit.settings, title(edit.name)
    if wanted.rounds < tournament.started:
        refuse("rounds_played", count=tournament.started)
    if wanted.first_day and wanted.last_day and wanted.last_day < wanted.first_day:
        refuse("days")
    if wanted.rounds != tournament.settings.rounds:
        revise(log, tournament)
        unseat(log, tournament, wanted.rounds)
    settings = wanted.model_dump(mode="json")
    for field in ("town", "country"):
        text = settings[field].strip()
        settings[field] = text and sanitize(text, "name", len(text))
    log.update(competitions, {"id": tournament.competition.id}, name=name, settings=settings)
    check_size(tournament.reloaded())
    log.say("tournament.log.configured", name=name)


def finish(log: Log, tournament: Tournament, edit: Finish) -> None:
    if edit.finished:
        tournament.require_results()
    log.update(competitions, {"id": tournament.competition.id}, finished=edit.finished)
    log.say("tournament.log.finished" if edit.finished else "tournament.log.reopened")


def start(log: Log, tournament: Tournament, edit: StartRound) -> None:
    if edit.round != tournament.started + 1:
        refuse("stale")
    if edit.round not in tournament.tables:
        refuse("unseated", round=edit.round)
    tournament.require_results()
    revise(log, tournament, started=edit.round, clock=_full_clock(log, tournament))
    log.update(schema.hall_tables, tournament.key | {"round": edit.round}, sheet=Sheet().stored())
    log.update(competitions, {"id": tournament.competition.id}, finished=False)
    log.say("tournament.log.started", round=edit.round)


def _full_clock(log: Log, tournament: Tournament) -> dict[str, object] | None:
    minutes = tournament.settings.minutes
    return asdict(Clock(log.now + 60 * minutes)) if minutes else None


def run_clock(log: Log, tournament: Tournament, edit: RunClock) -> None:
    clock = tournament.clock
    if edit.action == "restart" and tournament.started:
        changed = _full_clock(log, tournament)
        _give_time(log, tournament, tournament.tables_in(tournament.started))
    elif clock:
        changed = asdict(clock.pause(log.now) if edit.action == "pause" else clock.resume(log.now))
    else:
        refuse("no_clock")
    log.update(schema.tournaments, tournament.key, clock=changed)
    log.say(f"tournament.log.clock.{edit.action}")


def extra_time(log: Log, tournament: Tournament, edit: ExtraTime) -> None:
    table = tournament.table(edit.round, edit.table)
    if edit.round != tournament.started or not tournament.clock:
        refuse("no_clock")
    log.update(schema.hall_tables, table.key, extra_minutes=edit.minutes)
    if (tournament.seconds_left(replace(table, extra_minutes=edit.minutes), log.now) or 0) > 0:
        _give_time(log, tournament, [table])
    log.say("tournament.log.extra_time", round=edit.round, number=edit.table, count=edit.minutes)


def _give_time(log: Log, tournament: Tournament, tables: Sequence[SeatedTable]) -> None:
    """They are of the round in play. To take back a call of time changes no result."""
    sheets = ((table, Sheet.parse(table.sheet)) for table in tables)
    changed = [
        (table.key | {"sheet": table.sheet}, {"sheet": sheet.with_more_time().stored()})
        for table, sheet in sheets
        if sheet.time_was_called
    ]
    own = schema.hall_tables
    log.update_rows(own, changed)
    these = update(own).filter_by(**tournament.key, round=tournament.started)
    these = these.where(own.c.number.in_([row["number"] for row, _ in changed]))
    log.db.execute(these.values(version=own.c.version + 1))
