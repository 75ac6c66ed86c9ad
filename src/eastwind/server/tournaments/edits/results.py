"""Changes a table's sheet, and keeps the club's game in step with it."""

from dataclasses import replace
from typing import Literal

from fastapi import HTTPException
from sqlalchemy import update

from eastwind.competition.results import placings_from
from eastwind.i18n import t
from eastwind.server.clubs.games import delete_game, put_game
from eastwind.server.clubs.log import Log
from eastwind.server.clubs.store import new_id
from eastwind.server.db.schema.tournaments import hall_tables
from eastwind.server.tournaments.schemas.requests import ClearTable, TableScores
from eastwind.server.tournaments.sheet import Sheet, TypedScores
from eastwind.server.tournaments.store import SeatedTable, Tournament, refuse


def save(log: Log, tournament: Tournament, table: SeatedTable, sheet: Sheet) -> bool:
    """Says whether the game's result is another than it was."""
    log.update(hall_tables, table.key, sheet=sheet.stored())
    log.db.execute(update(hall_tables).filter_by(**table.key).values(version=table.version + 1))
    before = len(log.steps)
    _count(log, tournament, table, sheet)
    if is_changed := len(log.steps) > before:
        log.update(hall_tables, table.key, revision=new_id())
    return is_changed


def change_players(
    log: Log, tournament: Tournament, table: SeatedTable, players: list[int | None]
) -> None:
    log.update(hall_tables, table.key, players=players, revision=new_id())
    _count(log, tournament, replace(table, players=players), Sheet.parse(table.sheet))


def _count(log: Log, tournament: Tournament, table: SeatedTable, sheet: Sheet) -> None:
    if placings := sheet.placings(tournament.variant):
        members = [tournament.entrants[each].member_id if each else None for each in table.players]
        _, sticks = sheet.final_scores(tournament.variant) or ((), 0)
        put_game(log, tournament.competition, table.game_id, members, placings, sticks=sticks)
    else:
        delete_game(log, table.game_id)


def type_scores(
    log: Log,
    tournament: Tournament,
    table: SeatedTable,
    typed: TableScores,
    by: Literal["table", "organiser"],
) -> None:
    if typed.version != table.version:
        raise HTTPException(409, t("tournament.refused.changed"))
    placings_from(tournament.variant, typed.scores, typed.sticks)
    sheet = Sheet.parse(table.sheet)
    was_over = sheet.placings(tournament.variant)
    scores = TypedScores(tuple(typed.scores), typed.sticks, by)
    save(log, tournament, table, replace(sheet, typed=scores))
    log.say(
        "tournament.log.corrected" if was_over else "tournament.log.scores",
        round=table.round,
        number=table.number,
        scores=" / ".join(f"{score:,}" for score in typed.scores),
    )


def clear(log: Log, tournament: Tournament, edit: ClearTable) -> None:
    table = tournament.table(edit.round, edit.table)
    sheet = Sheet.parse(table.sheet)
    if not (sheet.typed or sheet.entries):
        refuse("nothing_to_clear")
    save(log, tournament, table, replace(sheet, typed=None) if sheet.typed else Sheet())
    what = "tournament.log.scores_cleared" if sheet.typed else "tournament.log.hands_cleared"
    log.say(what, round=table.round, number=table.number)
