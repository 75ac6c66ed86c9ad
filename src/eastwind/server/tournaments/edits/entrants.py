"""Who takes part: entries, withdrawals, replacements and the cut."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from eastwind.competition.seating.rounds import MOST_ROUNDS
from eastwind.competition.tournament.ranking import Cut
from eastwind.server.clubs import store as clubs
from eastwind.server.clubs.log import Log
from eastwind.server.db.schema.clubs import competitions
from eastwind.server.db.schema.tournaments import entrants
from eastwind.server.tournaments.edits.seating import (
    Draw,
    check_size,
    hand_over,
    reseat,
    revise,
    unseat,
)
from eastwind.server.tournaments.schemas.requests import MOST_ENTRANTS, Enter, MakeCut, Withdraw
from eastwind.server.tournaments.store import Tournament, refuse

MOST_NAMED = 4
"""In one line of the log."""


def enter(log: Log, tournament: Tournament, edit: Enter, draw: Draw) -> None:
    playing = {tournament.entrants[number].member_id for number in tournament.active}
    new = [each for each in dict.fromkeys(edit.members) if each not in playing]
    if not new:
        return
    _admit(log, tournament, new)
    check_size(after := tournament.reloaded())
    reseat(log, after, draw)
    if len(new) > MOST_NAMED:
        log.say("tournament.log.entered_many", count=len(new))
    else:
        log.say("tournament.log.entered", names=log.named(*new))


def _admit(log: Log, tournament: Tournament, members: Sequence[str]) -> list[int]:
    """Gives their numbers. Whoever comes in after a cut is a finalist."""
    if not clubs.names_of(log.db, log.club_id).keys() >= set(members):
        clubs.refuse("not_a_member")
    if len({*tournament.numbers, *members}) > MOST_ENTRANTS:
        refuse("too_many", count=MOST_ENTRANTS)
    new = [each for each in members if each not in tournament.numbers]
    given = {each: n for n, each in enumerate(new, max(tournament.entrants, default=0) + 1)}
    playing = tournament.key | {"status": "playing"}
    rows = ({"id": clubs.new_id(), "number": given[each], "member_id": each} for each in new)
    log.insert(entrants, *(playing | row for row in rows))
    back = (tournament.entrants[tournament.numbers[each]] for each in members if each not in given)
    log.update_rows(entrants, ((each._asdict(), {"status": "playing"}) for each in back))
    numbers = [given.get(each) or tournament.numbers[each] for each in members]
    cuts = [replace(cut, players=sorted({*cut.players, *numbers})) for cut in tournament.cuts]
    revise(log, tournament, cuts=list(map(asdict, cuts)))
    return numbers


def withdraw(log: Log, tournament: Tournament, edit: Withdraw, draw: Draw) -> None:
    """Their games stand. Somebody who has had none leaves no trace."""
    entrant = tournament.entrant(edit.player)
    name, own = log.named(entrant.member_id), tournament.key | {"number": entrant.number}
    if edit.replacement:
        if entrant.number not in tournament.active:
            refuse("nothing_to_take_over", name=tournament.name(entrant.number))
        if (known := tournament.numbers.get(edit.replacement)) in tournament.active:
            refuse("plays_already", name=tournament.name(known))
        hand_over(log, tournament, {entrant.number: _admit(log, tournament, [edit.replacement])[0]})
        log.say("tournament.log.replaced", name=name, other=log.named(edit.replacement))
    else:
        revise(log, tournament)
        what = "tournament.log.disqualified" if edit.disqualified else "tournament.log.withdrew"
        log.say(what, name=name)
    if _has_taken_part(tournament, entrant.number):
        log.update(entrants, own, status="disqualified" if edit.disqualified else "withdrawn")
    else:
        log.delete(entrants, **own)
    if not edit.replacement and entrant.number in tournament.active:
        reseat(log, tournament.reloaded(), draw)


def _has_taken_part(tournament: Tournament, player: int) -> bool:
    started = tournament.rounds[: tournament.started]
    return (
        any(player in each.byes or tournament.table_of(each.number, player) for each in started)
        or any(tournament.punished(each).number == player for each in tournament.penalties)
        or any(player in cut.players for cut in tournament.cuts)
    )


def make_cut(log: Log, tournament: Tournament, edit: MakeCut) -> None:
    """The finalists are named, so a later correction moves nobody in or out."""
    players, after = sorted(set(edit.players)), tournament.started
    if edit.after != after or not set(players) <= set(tournament.active):
        refuse("stale")
    if after == (tournament.cuts[-1].after if tournament.cuts else 0):
        refuse("cut_too_soon")
    if len(players) < 2:
        refuse("too_few")
    if after + edit.rounds > MOST_ROUNDS:
        refuse("too_many_rounds", count=MOST_ROUNDS)
    tournament.require_results()
    unseat(log, tournament, after)
    cuts = [*tournament.cuts, Cut(after, players, edit.carry)]
    revise(log, tournament, cuts=list(map(asdict, cuts)))
    settings = tournament.competition.settings | {"rounds": after + edit.rounds}
    log.update(competitions, {"id": tournament.competition.id}, settings=settings, finished=False)
    check_size(tournament.reloaded())
    log.say(f"tournament.log.cut.{edit.carry}", round=after, count=len(players))
