"""A kept evening, described for the page."""

from eastwind.coach.terms import in_terms
from eastwind.game.match import SEATS
from eastwind.game.variant import Variant
from eastwind.keeper.evening import Evening, KeptGame
from eastwind.keeper.ledger import work_out
from eastwind.keeper.totals import add_up, points_a_chip
from eastwind.server.pages.board import deal_name
from eastwind.server.pages.kept_lines import entry_lines, kept_standing
from eastwind.server.pages.kept_offer import booking_offer
from eastwind.server.pages.result import standings
from eastwind.server.protocol.keeper import (
    DebtLine,
    EveningTotals,
    KeptEvening,
    KeptListing,
    KeptSheet,
    TotalLine,
)
from eastwind.server.protocol.keeper_edits import KeptRules
from eastwind.server.storage.kept import Kept
from eastwind.words import say


def stamp(kept: Kept) -> str:
    """The clock can add an entry without a new version."""
    return f"{kept.version}.{sum(len(game.entries) for game in kept.evening.games)}"


def kept_evening(kept: Kept, now: float, *, may_edit: bool) -> KeptEvening:
    rules, variant, evening = kept.rules, kept.rules.variant, kept.evening
    return KeptEvening(
        id=kept.id,
        version=kept.version,
        stamp=stamp(kept),
        may_edit=may_edit,
        title=rules.title,
        rules=KeptRules(preset=rules.name, changes=rules.changes),
        result_name=in_terms(variant, "result_name"),
        names=list(evening.names),
        offer=booking_offer(variant),
        games=[kept_sheet(variant, evening, game, now) for game in evening.games],
        totals=_totals(variant, evening),
    )


def kept_sheet(variant: Variant, evening: Evening, game: KeptGame, now: float) -> KeptSheet:
    ledger, names = work_out(variant, game.entries), evening.names_at(game)
    return KeptSheet(
        players=list(game.players),
        names=names,
        lines=entry_lines(variant, names, game.entries, ledger),
        standing=kept_standing(ledger.standing),
        seconds_left=None if ledger.final else game.seconds_left(variant, now),
        placings=standings(ledger.final, variant) if ledger.final else None,
    )


def kept_listing(kept: Kept) -> KeptListing:
    latest = work_out(kept.rules.variant, kept.evening.games[-1].entries)
    return KeptListing(
        id=kept.id,
        created=kept.created,
        title=kept.rules.title,
        names=list(kept.evening.names),
        games=len(kept.evening.games),
        deal=None if latest.final else deal_name(latest.standing),
    )


def _totals(variant: Variant, evening: Evening) -> EveningTotals:
    totals = add_up(variant, evening)
    points, results = totals.points, totals.results
    best_first = sorted(SEATS, key=lambda each: (-(results or points)[each], -points[each]))
    return EveningTotals(
        games=totals.games,
        lines=[
            TotalLine(
                player=player,
                points=points[player],
                result=_result(variant, results[player]) if results else None,
            )
            for player in best_first
        ],
        chip=say(f"score.{variant.paid_in}", count=points_a_chip(variant)),
        chip_value=None if evening.chip_value is None else f"{evening.chip_value:f}",
        debts=[
            DebtLine(payer=debt.payer, payee=debt.payee, amount=f"{debt.amount:,.2f}")
            for debt in totals.debts
        ],
    )


def _result(variant: Variant, result: float) -> str:
    return in_terms(variant, "result", result=result).replace("-", "\N{MINUS SIGN}")
