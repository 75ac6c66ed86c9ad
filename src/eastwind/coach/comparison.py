"""Why one of a decision's moves is better than another, in tiles and figures."""

from collections.abc import Iterator

from eastwind.analysis.danger import threats
from eastwind.analysis.efficiency import discard_options
from eastwind.analysis.unseen import unseen_by
from eastwind.bots.expert import Candidate
from eastwind.coach.hint import MUCH_SAFER, aim_in_words, move_in_words, percent
from eastwind.coach.preview import Previews
from eastwind.coach.safety import grounds_against
from eastwind.coach.sentence import Note, Sentence, tell
from eastwind.coach.status import between_turns, status
from eastwind.game.action import CALLS, OWN_KANS, PASS, THROWS, ActionKind
from eastwind.game.view import View
from eastwind.words import say

DANGERS_SHARE = 1 / 3
"""Danger is named as the cause when it is this much of the loss."""


def compare(view: View, better: Candidate, played: Candidate) -> list[Note]:
    previews, risky = Previews(view), max(better.risk, played.risk) >= MUCH_SAFER
    return [
        Note(
            say(f"review.{role}", move=move_in_words(view, move)),
            [
                *_outcome(view, move, previews),
                *(_danger(view, move) if risky else ()),
                Sentence(say("review.expected", amount=amount(view, move.value, sign="+"))),
            ],
        )
        for role, move in (("better", better), ("played", played))
    ]


def headline(view: View, better: Candidate, played: Candidate) -> str:
    return say(f"review.cause.{_cause(view, better, played)}")


def amount(view: View, value: float, sign: str = "-") -> str:
    """An estimate, in no more figures than it can bear."""
    figure = format(float(f"{value:.2g}"), f"{sign},g").replace("-", "\N{MINUS SIGN}")
    return say(f"review.{view.variant.paid_in}", figure=figure)


def _cause(view: View, better: Candidate, played: Candidate) -> str:
    ought, did = better.action.kind, played.action.kind
    lost_to_danger = better.loss - played.loss >= DANGERS_SHARE * (better.value - played.value)
    if ought is ActionKind.WIN:
        return "win"
    if played.risk - better.risk >= MUCH_SAFER and lost_to_danger:
        return "danger_for_nothing" if better.folds else "danger"
    if ActionKind.ABORT in (ought, did):
        return "abort_missed" if ought is ActionKind.ABORT else "abort"
    if ought not in THROWS or did not in THROWS:
        melds = CALLS | OWN_KANS
        if ought in melds and did in melds:
            return "other_meld"
        return "meld_missed" if ought in melds else "meld"
    return _between_throws(view, better, played)


def _between_throws(view: View, better: Candidate, played: Candidate) -> str:
    assert better.discard
    assert played.discard
    options = {each.tile.kind: each for each in discard_options(view.holding, unseen_by(view))}
    ought, did = options[better.discard.kind], options[played.discard.kind]
    if did.shanten > ought.shanten and not better.folds:
        if better.risk - played.risk >= MUCH_SAFER:
            return "timid"
        return "step_back" if ought.shanten else "broke_ready"
    if better.action.kind is not played.action.kind:
        return "riichi" if played.action.kind is ActionKind.RIICHI else "riichi_missed"
    if better.folds:
        return "safe_tiles"
    return "narrow" if did.shanten == ought.shanten and did.unseen < ought.unseen else "value"


def _outcome(view: View, move: Candidate, previews: Previews) -> Iterator[Sentence]:
    action = move.action
    if action.kind is ActionKind.WIN:
        yield from status(view)
    elif action.kind in THROWS:
        yield from previews.after_throw(action)
    elif action.kind in CALLS | OWN_KANS:
        yield from previews.after_meld(action, move.discard)
        yield from previews.meld_costs(action)
    elif action == PASS:
        yield from between_turns(view)
    if not move.folds:
        yield from aim_in_words(view, move)


def _danger(view: View, move: Candidate) -> Iterator[Sentence]:
    if tile := move.discard:
        yield Sentence(say("review.risk", tile=tile, risk=percent(move.risk)))
        if len(seats := threats(view)) == 1:
            ground = grounds_against(view, seats[0]).get(tile.plain)
            yield from [tell(f"safe.{ground}", tiles=[tile])] if ground else []
