"""A whole tournament, for the desk, the projector and the players' phones."""

from collections import defaultdict
from dataclasses import asdict
from fractions import Fraction

from pydantic_core import to_json

from eastwind.competition.results import exact
from eastwind.competition.seating.rounds import repeats
from eastwind.competition.tournament.penalties import Price
from eastwind.keeper.ledger import work_out
from eastwind.server.clubs.leagues.presenters import score_form
from eastwind.server.results.presenters import deal_name
from eastwind.server.tournaments.presenters.figures import (
    Figures,
    figure,
    forfeit_rule,
    lateness_rule,
    reason_for,
)
from eastwind.server.tournaments.schemas.answers import (
    CutLine,
    EntrantLine,
    Hall,
    HallClock,
    HallRound,
    HallRules,
    HallSeat,
    HallTable,
    PenaltyLine,
    RepeatLine,
)
from eastwind.server.tournaments.sheet import Sheet
from eastwind.server.tournaments.store import TableSeats, Tournament

MOST_REPEATS = 100


def hall_json(tournament: Tournament, club_name: str) -> bytes:
    return to_json(_hall(tournament, club_name))


def _hall(tournament: Tournament, club_name: str) -> Hall:
    competition, variant = tournament.competition, tournament.variant
    figures, again = Figures(variant), repeats(tournament.seating)
    return Hall(
        id=competition.id,
        name=competition.name,
        club=competition.club_id,
        club_name=club_name,
        rules=HallRules(
            title=competition.rules.title,
            form=score_form(variant),
            has_table_points=figures.has_table_points,
            penalty_unit=figures.unit,
            lateness=lateness_rule(variant),
            forfeit=forfeit_rule(variant),
        ),
        settings=tournament.settings,
        finished=competition.finished,
        started=tournament.started,
        clock=HallClock(**asdict(tournament.clock)) if tournament.clock else None,
        standings=_standings(tournament, figures),
        rounds=[
            HallRound(
                **each._asdict(),
                tables=[_table(tournament, at, figures) for at in tournament.tables[each.number]],
            )
            for each in tournament.rounds
        ],
        repeats=[RepeatLine(**asdict(each)) for each in again[:MOST_REPEATS]],
        repeat_count=len(again),
        penalties=[
            PenaltyLine(
                id=each.id,
                player=tournament.punished(each).number,
                round=each.round,
                reason=reason_for(each),
                amount=figures.price(each.price),
            )
            for each in tournament.penalties
        ],
        cuts=[
            CutLine(after=each.after, players=len(each.players), carry=each.carry)
            for each in tournament.cuts
        ],
    )


def penalties_by_player(tournament: Tournament) -> dict[int, Price]:
    given = defaultdict(list)
    for each in tournament.penalties:
        given[tournament.punished(each).number].append(each.price)
    return {
        player: Price(sum((x.points for x in own), Fraction()), sum(x.score for x in own))
        for player, own in given.items()
    }


def _standings(tournament: Tournament, figures: Figures) -> list[EntrantLine]:
    prices, active = penalties_by_player(tournament), set(tournament.active)
    return [
        EntrantLine(
            number=each.player,
            member=tournament.entrants[each.player].member_id,
            name=tournament.name(each.player),
            status=tournament.entrants[each.player].status,
            is_active=each.player in active,
            place=each.place,
            stage=each.stage,
            total=figures.total(each.total),
            score=figure(each.score),
            penalties=figures.price(prices[each.player]) if each.player in prices else None,
            rounds=[
                figures.total(each.rounds[number]) if number in each.rounds else None
                for number in range(1, tournament.started + 1)
            ],
        )
        for each in tournament.standings
    ]


def _table(tournament: Tournament, table: TableSeats, figures: Figures) -> HallTable:
    seats, deal = [HallSeat(player=player) for player in table.players], None
    if game := tournament.games.get(table.game_id):
        for seat, played in zip(seats, game, strict=True):
            seat.place, seat.score = played.place, played.score
            seat.result = None if played.result is None else figures.total(exact(played.result))
    elif entries := Sheet.parse(tournament.open_sheets.get(table.game_id)).entries:
        standing = work_out(tournament.variant, entries).standing
        deal = deal_name(standing)
        for seat, score in zip(seats, standing.scores, strict=True):
            seat.score = score
    return HallTable(
        number=table.number,
        seats=seats,
        is_finished=game is not None,
        deal=deal,
        extra_minutes=table.extra_minutes,
    )
