"""The sheet at the end of a hand, and the standings at the end of the game."""

from collections.abc import Sequence

from eastwind.game.events import GameEnded, HandEnded
from eastwind.game.match import Ending, Standing, Win, changes
from eastwind.game.public import Public
from eastwind.game.score import Part, Score, Unit
from eastwind.game.variant import Variant
from eastwind.server.pages.board import deal_name
from eastwind.server.protocol import (
    PaymentLine,
    PlacingLine,
    ResultSheet,
    ScoreLine,
    ShownSheet,
    WinSheet,
)
from eastwind.words import say


def result_sheet(public: Public, variant: Variant, names: Sequence[str]) -> ResultSheet:
    """The result of the hand that has just ended."""
    ended = public.result
    assert ended is not None
    outcome, settlement = ended.outcome, ended.settlement
    wins = [_win(win, score, names) for win, score in zip(outcome.wins, ended.scores, strict=True)]
    ending = _ending(ended)
    return ResultSheet(
        deal=deal_name(public.standing),
        title=wins[0].headline if len(wins) == 1 else say(ending, count=len(wins)),
        explanation=None if len(wins) == 1 else say(f"{ending}.meaning"),
        wins=wins,
        shown=[
            ShownSheet(
                seat=hand.seat,
                tiles=list(hand.tiles),
                melds=list(public.players[hand.seat].melds),
                waits=list(hand.waits),
            )
            for hand in ended.shown
            if not wins
        ],
        indicators=list(public.indicators),
        dora=list(variant.bonus_tiles(public.indicators)),
        hidden_indicators=list(ended.hidden_indicators),
        hidden_dora=list(variant.bonus_tiles(ended.hidden_indicators)),
        payments=[
            PaymentLine(
                payer=payment.payer,
                payee=payment.payee,
                amount=payment.amount,
                purpose=say(f"table.purpose.{payment.purpose}"),
            )
            for payment in settlement.payments
        ],
        changes=list(changes(settlement.payments)),
        scores=list(settlement.standing.scores),
        next=_what_follows(public.standing, ended),
    )


def standings(final: GameEnded) -> list[PlacingLine]:
    leftovers = changes(final.payments)
    return [
        PlacingLine(
            seat=placing.seat,
            place=placing.place,
            score=placing.score,
            result=placing.result,
            leftover_stakes=leftovers[placing.seat],
        )
        for placing in final.placings
    ]


def _ending(ended: HandEnded) -> str:
    if ended.outcome.nagashi:
        return "table.ending.nagashi"
    if ended.outcome.ending is Ending.EXHAUSTED and not ended.settlement.payments:
        return "table.ending.level"
    return f"table.ending.{ended.outcome.ending}"


def _what_follows(before: Standing, ended: HandEnded) -> str:
    after, finish = ended.settlement.standing, ended.settlement.game_over
    if finish:
        return say(f"table.finish.{finish}")
    move = "stays" if after.deal == before.deal else "passes"
    return say(f"table.next.{move}", deal=deal_name(after))


def _win(win: Win, score: Score, names: Sequence[str]) -> WinSheet:
    if win.source is None:
        headline = say("table.won.self_drawn", name=names[win.seat])
    else:
        headline = say("table.won.from", name=names[win.seat], source=names[win.source])
    return WinSheet(
        seat=win.seat,
        headline=headline,
        groups=list(score.groups),
        winning_group=score.winning_group,
        winning_tile=score.winning_tile,
        patterns=[_line(part) for part in score.parts if part.unit is not Unit.FU],
        fu=[_line(part) for part in score.parts if part.unit is Unit.FU],
        size=score.size,
        payment=score.payment,
        points=score.points,
    )


def _line(part: Part) -> ScoreLine:
    return ScoreLine(
        name=part.name,
        term=say(f"pattern.{part.code}.term"),
        meaning=part.meaning,
        value=say(f"score.{part.unit}", count=part.value),
        group=part.group,
    )
