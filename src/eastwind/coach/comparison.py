"""What the better move and the one played would each have left, in tiles and figures."""

from collections.abc import Iterator

from eastwind.coach.hint import (
    action_in_words,
    aim_in_words,
    move_in_words,
    risk_in_words,
    waits_in_words,
    why_it_is_safe,
)
from eastwind.coach.preview import useful_tiles
from eastwind.coach.reasons.explanation import GIVING_UP, Explanation, Kind
from eastwind.coach.reasons.margins import A_RISK, is_safer
from eastwind.coach.reasons.move import Move
from eastwind.coach.sentence import Note, Sentence, tell
from eastwind.coach.status import between_turns, status
from eastwind.game.action import ActionKind
from eastwind.i18n import t

A_PLAN = 0.03
"""A hand that wins less often than this is not said to play for anything."""


def compare(better: Move, played: Move, why: Explanation) -> list[Note]:
    said = [list(_outcome(better, why)), list(_outcome(played, why))]
    # The discard that followed a call is a decision of its own, and may have been another.
    if played.is_meld and played.discard:
        said[1].insert(0, tell("supposing", tiles=[played.discard]))
    if max(better.risk, played.risk) >= A_RISK:
        for sentences, move, other in ((said[0], better, played), (said[1], played, better)):
            sentences += [risk_in_words(move)] if move.figures.offered else []
            sentences += dict.fromkeys(why_it_is_safe(move, [why])) if is_safer(move, other) else []
    return [
        Note(t("review.better", move=move_in_words(better)), said[0]),
        Note(t("review.played", move=action_in_words(played.view, played.action)), said[1]),
    ]


def _outcome(move: Move, why: Explanation) -> Iterator[Sentence]:
    if move.kind is ActionKind.WIN:
        yield from status(move.view)
    elif move.kind is not ActionKind.ABORT:
        yield between_turns(move.after)[0]
        if not move.shanten:
            yield from waits_in_words(move)
        if why.cause.kind in GIVING_UP:
            return
        aim = move.aim if move.win >= A_PLAN else None
        if aim and move.needs_a_pattern and move.nearest_plans:
            # Side by side, a farther aim would make its move look the slower.
            is_named = why.cause.pattern == aim.part and why.cause.kind is not Kind.SECOND_WAY
            aim = aim if is_named or aim in move.nearest_plans else move.nearest_plans[0]
        if move.shanten and not (aim and move.needs_a_pattern):
            yield useful_tiles(move.after.holding, move.unseen)
        if aim and not move.holds(aim):
            yield aim_in_words(aim)
