"""A kept evening as a spreadsheet.

Every cell that holds a name begins with a word of ours. So no spreadsheet takes a name for a
formula, a number or a date, and none needs an escape that another would show.
"""

import csv
import io
from collections.abc import Iterator, Sequence

from eastwind.coach.terms import in_terms
from eastwind.game.match import SEATS, changes
from eastwind.game.variant import Variant
from eastwind.keeper.evening import Evening, KeptGame
from eastwind.keeper.ledger import work_out
from eastwind.keeper.totals import add_up
from eastwind.server.pages.kept_lines import entry_lines
from eastwind.words import say

Row = list[object]

_NO_HAND = [None] * 3


def kept_csv(variant: Variant, evening: Evening) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_heading(evening.names))
    for number, game in enumerate(evening.games, 1):
        writer.writerows([number, *row] for row in _game_rows(variant, evening, game))
    writer.writerows([None, *_NO_HAND, *row] for row in _evening_rows(variant, evening))
    # Without the byte order mark, Excel reads it in the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _heading(names: Sequence[str]) -> list[str]:
    fixed = [say(f"keeper.csv.{key}") for key in ("game", "deal", "repeats", "stakes", "what")]
    keys = ("change", "total")
    return fixed + [say(f"keeper.csv.{key}", name=name) for key in keys for name in names]


def _game_rows(variant: Variant, evening: Evening, game: KeptGame) -> Iterator[Row]:
    def figures(change: Sequence[object] | None, total: Sequence[object] | None) -> Row:
        seats = [game.players.index(player) for player in SEATS]
        return [by_seat and by_seat[seat] for by_seat in (change, total) for seat in seats]

    ledger = work_out(variant, game.entries)
    start = variant.opening_standing().scores
    yield [*_NO_HAND, say("keeper.csv.start"), *figures(None, start)]
    for line in entry_lines(variant, evening.names_at(game), game.entries, ledger):
        what = ". ".join([line.headline, *line.details])
        if effect := line.effect:
            hand = [effect.before.deal, effect.before.repeats, effect.before.stakes]
            label = say("keeper.csv.entry", what=what)
            yield [*hand, label, *figures(effect.changes, effect.scores)]
        else:
            yield [*_NO_HAND, say("keeper.csv.uncounted", what=what), *figures(None, None)]
    if final := ledger.final:
        placings = sorted(final.placings, key=lambda placing: placing.seat)
        scores = [each.score for each in placings]
        yield [*_NO_HAND, say("keeper.csv.final"), *figures(changes(final.payments), scores)]
        yield [*_NO_HAND, say("keeper.csv.place"), *figures(None, [p.place for p in placings])]
        if results := [round(each.result, 3) for each in placings if each.result is not None]:
            yield [*_NO_HAND, in_terms(variant, "result_name"), *figures(None, results)]


def _evening_rows(variant: Variant, evening: Evening) -> Iterator[Row]:
    totals, blank = add_up(variant, evening), [None] * len(SEATS)
    if totals.games:
        yield [say("keeper.csv.evening_points"), *blank, *totals.points]
    if totals.results:
        label = say("keeper.csv.evening_result", result=in_terms(variant, "result_name"))
        yield [label, *blank, *(round(result, 3) for result in totals.results)]
    for debt in totals.debts:
        payer, payee = evening.names[debt.payer], evening.names[debt.payee]
        amounts = {debt.payer: f"{-debt.amount:.2f}", debt.payee: f"{debt.amount:.2f}"}
        yield [say("keeper.csv.debt", payer=payer, payee=payee), *map(amounts.get, SEATS), *blank]
