"""A league, its standings and its games."""

from functools import partial

from fastapi import APIRouter, Response

from eastwind.server.clubs.access import TheDatabase, TheOrganiser, TheVisitor
from eastwind.server.clubs.games import games_json
from eastwind.server.clubs.leagues import edits
from eastwind.server.clubs.leagues.presenters import (
    games_page,
    league_json,
    league_workbook,
    season_of,
)
from eastwind.server.clubs.leagues.schemas import (
    FinalScores,
    LeagueEdit,
    LeagueGames,
    LeagueView,
    LinkedGame,
    NewLeague,
    NewLeagueSheet,
    SourceSeat,
)
from eastwind.server.clubs.leagues.sources import likely_members
from eastwind.server.clubs.log import change
from eastwind.server.clubs.schemas import Made, PageNumber
from eastwind.server.clubs.store import competition
from eastwind.server.clubs.workbook import workbook_response
from eastwind.server.core.dependencies import Player, StoredId, TheWorkers
from eastwind.server.core.responses import RawJSON
from eastwind.server.db.schema.clubs import games

LEAGUE = "/leagues/{competition_id}"

router = APIRouter(prefix="/api")


@router.post("/clubs/{club_id}/leagues", status_code=201)
async def start_league(
    club_id: str, wanted: NewLeague, author: TheOrganiser, database: TheDatabase
) -> Made:
    return Made(id=await change(database, author, lambda log: edits.start_league(log, wanted)))


@router.get(LEAGUE, response_model=LeagueView)
async def read_league(
    competition_id: str, visitor: TheVisitor, database: TheDatabase, workers: TheWorkers
) -> Response:
    """With its standings."""
    season = await database.read(lambda db: season_of(db, competition_id))
    body = await workers.run(partial(league_json, season, visitor))
    return RawJSON(body)


@router.put(LEAGUE, status_code=204)
async def edit_league(
    competition_id: str, wanted: LeagueEdit, author: TheOrganiser, database: TheDatabase
) -> None:
    await change(database, author, lambda log: edits.edit_league(log, competition_id, wanted))


@router.delete(LEAGUE, status_code=204)
async def delete_league(competition_id: str, author: TheOrganiser, database: TheDatabase) -> None:
    """Only while it has no games."""
    await change(database, author, lambda log: edits.delete_league(log, competition_id))


@router.get(f"{LEAGUE}/xlsx")
async def download_league(
    competition_id: str, _: TheVisitor, database: TheDatabase, workers: TheWorkers
) -> Response:
    own = games.c.competition_id == competition_id
    season, played = await database.read(
        lambda db: (season_of(db, competition_id), games_json(db, own))
    )
    content = await workers.run(partial(league_workbook, season, played), background=True)
    return workbook_response(season.league.name, content)


@router.get(f"{LEAGUE}/games")
async def list_league_games(
    competition_id: str, _: TheVisitor, database: TheDatabase, page: PageNumber = 0
) -> LeagueGames:
    """The newest first."""
    return await database.read(lambda db: games_page(db, competition_id, page))


@router.post(f"{LEAGUE}/games", status_code=201)
async def enter_final_scores(
    competition_id: str, wanted: FinalScores, author: TheOrganiser, database: TheDatabase
) -> Made:
    work = partial(edits.enter_scores, league_id=competition_id, wanted=wanted)
    return Made(id=await change(database, author, work))


@router.put(f"{LEAGUE}/games/{{game_id}}", status_code=204)
async def correct_final_scores(
    competition_id: str,
    game_id: StoredId,
    wanted: FinalScores,
    author: TheOrganiser,
    database: TheDatabase,
) -> None:
    work = partial(edits.enter_scores, league_id=competition_id, wanted=wanted, game_id=game_id)
    await change(database, author, work)


@router.delete(f"{LEAGUE}/games/{{game_id}}", status_code=204)
async def remove_league_game(
    competition_id: str, game_id: StoredId, author: TheOrganiser, database: TheDatabase
) -> None:
    await change(database, author, lambda log: edits.remove_game(log, competition_id, game_id))


@router.post(f"{LEAGUE}/sheets", status_code=201)
async def start_league_sheet(
    competition_id: str,
    wanted: NewLeagueSheet,
    author: TheOrganiser,
    database: TheDatabase,
    player: Player,
) -> Made:
    """A scoresheet with the members' names, each of whose finished games counts."""
    work = partial(edits.start_sheet, league_id=competition_id, wanted=wanted, player=player or "")
    return Made(id=await change(database, author, work))


@router.post(f"{LEAGUE}/sheets/{{game_id}}/keeper", status_code=204)
async def take_league_sheet(
    competition_id: str,
    game_id: StoredId,
    author: TheOrganiser,
    database: TheDatabase,
    player: Player,
) -> None:
    """Lets this organiser correct a scoresheet that the league started."""
    work = partial(edits.take_sheet, league_id=competition_id, game_id=game_id, player=player or "")
    await change(database, author, work)


@router.get(f"{LEAGUE}/sources/{{source_id}}")
async def read_source(
    competition_id: str, source_id: StoredId, _: TheOrganiser, database: TheDatabase
) -> list[SourceSeat]:
    """Who played at an online table or on a scoresheet, if it can count here."""
    return await database.read(
        lambda db: likely_members(db, competition(db, competition_id, "league"), source_id),
    )


@router.post(f"{LEAGUE}/sources", status_code=201)
async def count_source(
    competition_id: str, wanted: LinkedGame, author: TheOrganiser, database: TheDatabase
) -> Made:
    work = partial(edits.count_source, league_id=competition_id, wanted=wanted)
    return Made(id=await change(database, author, work))
