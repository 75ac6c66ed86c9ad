"""Seats the rounds to come, and moves one player."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from sqlalchemy import func, select

from eastwind.competition.results import has_table_points
from eastwind.competition.seating.fixed import fixed_rounds
from eastwind.competition.seating.rounds import Round, table_count
from eastwind.competition.seating.swiss import swiss_round
from eastwind.server.clubs.log import Log
from eastwind.server.clubs.store import new_id
from eastwind.server.db.schema.tournaments import hall_tables, penalties, rounds, tournaments
from eastwind.server.tournaments.edits.results import change_players
from eastwind.server.tournaments.schemas.requests import Method, MovePlayer, SeatRounds
from eastwind.server.tournaments.store import RANKED_BY, Tournament, refuse

MOST_GAMES = 1200
"""A new seating and its undoing are each one transaction, for which live tables wait."""


@dataclass(frozen=True, slots=True)
class Job:
    """A search for a seating, which is too slow for a transaction."""

    method: Method
    byes: bool
    size: int
    players: tuple[int, ...]
    count: int
    played: tuple[Round, ...]
    planned: tuple[Round, ...]
    seed: int
    results: tuple[object, ...] = ()
    """What the standings rest on, if the players are to be ranked."""
    tournament: Tournament | None = field(default=None, compare=False)
    """To rank them by."""

    def __call__(self) -> list[Round]:
        players, size, byes, played = self.players, self.size, self.byes, self.played
        if self.tournament:
            players = tuple(_ranked(self.tournament, Random(self.seed)))
            avoid = self.method == "swiss"
            return [swiss_round(players, size, byes=byes, played=played, avoid_repeats=avoid)]
        return fixed_rounds(
            players,
            self.count,
            size,
            byes=byes,
            played=played,
            planned=self.planned,
            seed=self.seed,
        )


class NeedsSeating(Exception):
    """The change is rolled back, and tried again once a worker has done the job."""

    def __init__(self, job: Job) -> None:
        self.job = job


@dataclass(frozen=True, slots=True)
class Draw:
    """The luck of one request, and the searches that have been done for it."""

    seed: int
    found: dict[Job, list[Round]] = field(default_factory=dict)


def revise(log: Log, tournament: Tournament, **values: object) -> None:
    log.update(tournaments, tournament.key, revision=new_id(), **values)


def unseat(log: Log, tournament: Tournament, after: int) -> None:
    log.delete(hall_tables, hall_tables.c.round > after, **tournament.key)
    log.delete(rounds, rounds.c.number > after, **tournament.key)


def check_size(tournament: Tournament) -> None:
    """With the rounds that are still to be seated, so that nobody learns of it halfway through."""
    started = tournament.started
    so_far = select(func.count()).select_from(hall_tables).filter_by(**tournament.key)
    so_far = so_far.where(hall_tables.c.round <= started)
    each = table_count(len(tournament.active), tournament.variant.layout.players, byes=False)
    games = tournament.db.execute(so_far).scalar_one() + each * (
        tournament.settings.rounds - started
    )
    if games > MOST_GAMES:
        refuse("too_many_games", games=games, count=MOST_GAMES)


def seat(log: Log, tournament: Tournament, edit: SeatRounds, draw: Draw) -> None:
    first, last = tournament.started + 1, tournament.settings.rounds
    if edit.round != first:
        refuse("stale")
    if first > last:
        refuse("no_more_rounds")
    if len(tournament.active) < 2:
        refuse("too_few")
    if edit.method != "fixed":
        tournament.require_results()
        last = first
    _seat(log, tournament, edit.method, edit.byes, last - first + 1, (), draw)
    if last > first:
        log.say("tournament.log.seated_several", first=first, last=last)
    else:
        log.say("tournament.log.seated", round=first)


def reseat(log: Log, tournament: Tournament, draw: Draw) -> None:
    """After somebody has come or gone."""
    planned = tuple(tournament.seating[tournament.started :])
    if len(tournament.active) < 2:
        unseat(log, tournament, tournament.started)
    elif planned:
        last = tournament.rounds[-1]
        _seat(log, tournament, last.method, last.uses_byes, len(planned), planned, draw)


def hand_over(log: Log, tournament: Tournament, seats: Mapping[int | None, int]) -> None:
    """Gives one player's places in the rounds to come to another."""
    to_come = tournament.rounds[tournament.started :]
    resting = (
        (tournament.key | each._asdict(), {"byes": [seats.get(x, x) for x in each.byes]})
        for each in to_come
    )
    log.update_rows(rounds, resting)
    seated = (
        (at.key | {"players": at.players}, {"players": [seats.get(x, x) for x in at.players]})
        for each in to_come
        for at in tournament.tables[each.number]
        if seats.keys() & at.players
    )
    log.update_rows(hall_tables, seated)


def _seat(
    log: Log,
    tournament: Tournament,
    method: Method,
    byes: bool,
    count: int,
    planned: tuple[Round, ...],
    draw: Draw,
) -> None:
    size, played = tournament.variant.layout.players, tournament.seating[: tournament.started]
    players = tuple(tournament.active)
    job = Job(method, byes, size, players, count, tuple(played), planned, draw.seed)
    if method != "fixed":
        results = tournament.unread_games, *tournament.penalties, repr(tournament.cuts)
        job = replace(job, results=results, tournament=tournament.with_parts(*RANKED_BY))
    if job not in draw.found:
        raise NeedsSeating(job)
    revise(log, tournament)
    unseat(log, tournament, tournament.started)
    found = dict(enumerate(draw.found[job], tournament.started + 1))
    about = tournament.key | {"method": method, "uses_byes": byes}
    log.insert(rounds, *(about | {"number": n, "byes": list(found[n].byes)} for n in found))
    empty = tournament.key | {"extra_minutes": 0, "revision": ""}
    tables = (
        empty | {"round": n, "number": number, "players": list(seated)}
        for n in found
        for number, seated in enumerate(found[n].tables, 1)
    )
    log.insert(hall_tables, *tables)


def _ranked(tournament: Tournament, random: Random) -> list[int]:
    """Lots are drawn among those who are level, as everyone is before the first round."""
    active, by_score = set(tournament.active), has_table_points(tournament.variant)
    standings = [each for each in tournament.standings if each.player in active]
    standings.sort(key=lambda each: (-each.total, -each.score * by_score, random.random()))
    return [each.player for each in standings]


def move(log: Log, tournament: Tournament, edit: MovePlayer) -> None:
    """The scores stay with the seats, so this also mends a game that was played in wrong seats."""
    entrant, target = tournament.entrant(edit.player), tournament.table(edit.round, edit.table)
    if edit.seat not in tournament.variant.layout.seats:
        refuse("no_seat")
    other, byes = target.players[edit.seat], tournament.rounds[edit.round - 1].byes
    source = tournament.table_of(edit.round, edit.player)
    if other == edit.player:
        return
    if edit.player in byes:
        resting = sorted({*byes, other or edit.player} - {edit.player})
        log.update(rounds, tournament.key | {"number": edit.round}, byes=resting)
    elif not source and (other or edit.round > tournament.started):
        refuse("only_for_substitute", name=tournament.name(edit.player))
    for table in {each.number: each for each in (source, target) if each}.values():
        players = [other if each == edit.player else each for each in table.players]
        if table.number == target.number:
            players[edit.seat] = edit.player
        if not any(players):
            refuse("only_substitutes")
        change_players(log, tournament, table, players)
    # Whoever has a seat has not forfeited, and must not get both the result and the penalty.
    log.delete(penalties, **tournament.key, entrant_id=entrant.id, round=edit.round, kind="forfeit")
    revise(log, tournament)
    name = log.named(entrant.member_id)
    log.say("tournament.log.moved", name=name, round=edit.round, number=edit.table)
