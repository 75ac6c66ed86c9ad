"""The hard player's move, with its reason in words and tiles."""

from collections.abc import Iterator
from dataclasses import astuple, replace

from eastwind.analysis.danger import threats
from eastwind.bots.hard import candidates
from eastwind.coach.preview import barred_replacement
from eastwind.coach.reasons.explain import explain
from eastwind.coach.reasons.explanation import FINE, GIVING_UP, Explanation, Kind
from eastwind.coach.reasons.margins import A_RISK, ALIKE
from eastwind.coach.reasons.move import MELDS, Move, Plan
from eastwind.coach.reasons.shape import value_honour
from eastwind.coach.reasons.weighing import Weighing
from eastwind.coach.reasons.wording import (
    details,
    in_words,
    name_of,
    player_name,
    risk,
    so_many_tiles,
)
from eastwind.coach.safety import COUNTED, grounds_against, safety
from eastwind.coach.sentence import Note, Sentence, for_family, tell
from eastwind.coach.status import status
from eastwind.coach.terms import action_label
from eastwind.coach.waits import waits_and_worth, waits_of
from eastwind.game.action import DISCARDS, Action, ActionKind
from eastwind.game.moves import meld_made_by
from eastwind.game.public import Phase
from eastwind.game.view import SeatView
from eastwind.i18n import t
from eastwind.tiles import inline

OTHER_SIDE = {
    Kind.WIDER,
    Kind.A_LITTLE_WIDER,
    Kind.MORE_WAITS,
    Kind.DORA,
    Kind.RICHER_NEARER,
    Kind.RICHER_WAIT,
}
"""What may be said for a move that is as good as the best."""
ASIDES = {Kind.SECOND_WAY, Kind.ON_THE_WAY}
"""These may name a pattern other than the one that the hand plays for."""
NO_GAIN = {Kind.CALL_NO_NEARER, Kind.CALL_HELD_ALREADY}
WEIGHTY = {Kind.SAFER, Kind.SAFER_AGAINST, Kind.CANNOT_WIN, Kind.SELF_DRAW_ONLY}
"""After a second cause such as these, to call the choice close would take it back."""
OFFSET = 0.3
"""A lead is small if it is under this share of what the other move gains in some way."""


def hint(view: SeatView) -> tuple[Action | None, list[Note]]:
    """The move, if the seat owes one, and notes on it and on any threat."""
    if not view.legal_actions:
        return None, [Note(t("coach.hint.no_decision"), []), *safety(view)]
    if view.public.phase is Phase.SHOWDOWN:
        action = candidates(view)[0].action
        return action, [Note(action_in_words(view, action), [tell("hint.ready")])]
    weighing = Weighing(view)
    note = hint_note(weighing, explanations(weighing))
    is_over = weighing.best.kind is ActionKind.WIN or view.me.riichi
    return weighing.best.action, [note] if is_over else [note, *safety(view)]


def explanations(weighing: Weighing) -> list[Explanation]:
    """For the best move, against each that a player would otherwise make."""
    best = weighing.best
    return [explain(weighing, best, other) for other in weighing.alternatives(best)]


def hint_note(weighing: Weighing, found: list[Explanation]) -> Note:
    view, best = weighing.view, weighing.best
    title = move_in_words(best)
    if best.kind is ActionKind.WIN:
        return Note(title, status(view))
    said: list[Sentence] = []
    for at, (why, other) in enumerate(zip(found, weighing.alternatives(best), strict=True)):
        if all(_topic(why) != _topic(earlier) for earlier in found[:at]):
            said += _reason(weighing, why, other)
    if view.me.riichi and not found:
        said.append(tell(for_family(view.variant, "hint.locked")))
    if best.kind is not ActionKind.ABORT:
        said += _about_the_move(best, found)
    return Note(title, list(dict.fromkeys(said)), details(view, found[0]) if found else [])


def _topic(why: Explanation) -> str:
    return "quiet" if why.cause.kind.startswith("quiet_") else why.cause.kind


def against(weighing: Weighing, action: Action) -> Note:
    """On a move other than the best: what the best has over it."""
    other = weighing.move(action)
    why = explain(weighing, weighing.best, other)
    said = list(_reason(weighing, why, other))
    return Note(move_in_words(other), said, details(weighing.view, why))


def move_in_words(move: Move) -> str:
    words = action_in_words(move.view, move.action)
    if move.discard is None or move.kind in DISCARDS:
        return words
    return t("coach.hint.then", move=words, tiles=inline([move.discard]))


def action_in_words(view: SeatView, action: Action) -> str:
    if action.kind in DISCARDS and action.tile:
        return tell(for_family(view.variant, f"hint.{action.kind}"), tiles=[action.tile]).text
    label = action_label(view.variant, action.kind, drawn=action.drawn)
    if action.kind in MELDS:
        return t("coach.hint.call", call=label, tiles=inline(meld_made_by(view, action).tiles))
    if action.kind is ActionKind.KITA and action.tile:
        return t("coach.hint.call", call=label, tiles=inline([action.tile]))
    return label


def _reason(weighing: Weighing, why: Explanation, other: Move) -> Iterator[Sentence]:
    view, best = weighing.view, weighing.best
    yield Sentence(in_words(view, why))
    is_far_safer = why.cause.kind in GIVING_UP and other.risk >= best.risk + A_RISK
    has_more_to_say = why.second is not None and why.second.kind in WEIGHTY
    if why.cause.kind is Kind.EQUAL or is_far_safer or has_more_to_say:
        return
    name = name_of(view, why.other, why.move)
    close, has_two_sides = tell("hint.close", move=name), why.part in ("speed", "value")
    has_two_sides = has_two_sides and why.cause.kind not in NO_GAIN
    reply = explain(weighing, other, best) if why.is_close and has_two_sides else None
    if reply and reply.cause.kind in OTHER_SIDE:
        yield from (close, Sentence(in_words(view, replace(reply, second=None, price=None))))
    elif why.is_close and (why.cause.kind in GIVING_UP or _are_alike(best, other)):
        yield close
    elif _is_nearly_as_good(weighing, why, other):
        yield tell("hint.nearly", move=name)


def _is_nearly_as_good(weighing: Weighing, why: Explanation, other: Move) -> bool:
    """The cause is slight, or the other move has almost as much to be said for it."""
    best = weighing.best
    lead = best.value - other.value
    is_warned_of = len(other.costs) > len(best.costs)
    if lead > weighing.near_tie or other.kind is ActionKind.WIN or is_warned_of:
        return False
    if why.is_slight or why.cause.kind in {*FINE, Kind.SAFER, Kind.BETTER_PATTERN}:
        return other.shanten <= best.shanten or best.needs_a_pattern
    worst_part: float = min(astuple(why.split))
    return lead < -OFFSET * worst_part


def _are_alike(move: Move, other: Move) -> bool:
    """Estimates that happen to be level do not make a discard that harms the hand as good."""
    if move.kind not in DISCARDS or other.kind not in DISCARDS:
        return move.winning == other.winning and len(other.costs) <= len(move.costs)
    if any(value_honour(move, other)):
        return False
    if move.needs_a_pattern and (aim := move.aim):
        return aim.part.code in other.plans and other.plans[aim.part.code].distance <= aim.distance
    is_as_quick = other.shanten <= move.shanten and other.useful >= ALIKE * move.useful
    return is_as_quick and other.winning >= move.winning


def _about_the_move(move: Move, found: list[Explanation]) -> Iterator[Sentence]:
    causes = [it for why in found for it in (why.cause, why.second, why.price) if it]
    is_told = any(it.threat or it.kind in (Kind.RISKIER, Kind.PLACE_LAST) for it in causes)
    if move.figures.offered and move.risk >= A_RISK and threats(move.view) and not is_told:
        yield from [] if move.view.me.riichi else [risk_in_words(move)]
    yield from why_it_is_safe(move, found)
    gives_up = any(why.cause.kind in GIVING_UP for why in found)
    aim = move.aim if move.aim and move.aim.is_plain_to_see else None
    if aim and (move.needs_a_pattern or not aim.is_of_sets) and not gives_up:
        named = [it for it in causes if it.pattern]
        if all(it.kind in ASIDES and it.pattern != aim.part for it in named):
            yield aim_in_words(aim)
    if move.discard and not gives_up and any(_spends_a_dora(move, why) for why in found):
        yield tell("hint.price.dora", tiles=[move.discard])
    yield from _owning_up(move, found, gives_up)
    if not move.shanten:
        yield from waits_in_words(move)
    if move.is_meld and not move.discard:
        yield from barred_replacement(move.after)


def _owning_up(move: Move, found: list[Explanation], gives_up: bool) -> Iterator[Sentence]:
    """To all that the move's preview warns of."""
    for cost in move.costs:
        kind = "folding" if gives_up and cost.kind != "gives_up" else cost.kind
        if kind == "step_back" and any(why.cause.kind is Kind.STEP_BACK for why in found):
            continue
        if kind == "gives_up" and move.is_meld and move.discard and cost.pattern:
            # The call may have brought the pattern as much nearer as the discard sets it back.
            yield tell("hint.price.after_call", tiles=[move.discard], pattern=cost.pattern.name)
        elif kind == "step_back" and move.is_meld and move.discard:
            yield tell("hint.price.step_back.after_call", tiles=[move.discard])
        elif kind == "none_yet" and any(why.cause.kind is Kind.READY_PAYMENT for why in found):
            yield tell("hint.price.none_yet.payment")
        elif kind == "none_yet":
            yield tell(f"hint.price.none_yet.{move.view.variant.terms}")
        else:
            yield tell(f"hint.price.{kind}", pattern=cost.pattern.name if cost.pattern else "")


def _spends_a_dora(move: Move, why: Explanation) -> bool:
    own, theirs = (move.dora_on(tile) if tile else 0 for tile in (move.discard, why.other.discard))
    return own > theirs and why.cause.kind is not Kind.SHEDS_DORA


def why_it_is_safe(move: Move, found: list[Explanation]) -> Iterator[Sentence]:
    """Against each player who looks ready."""
    view, tile = move.melded, move.figures.offered
    if tile is None or view.me.riichi:
        return
    named = [why.cause.threat.seat for why in found if why.cause.threat]
    are_several = any(why.cause.threat and why.cause.threat.players > 1 for why in found)
    seats = dict.fromkeys([*named, *threats(view)])
    for seat in list(seats)[:2]:
        ground = grounds_against(view, seat).get(tile.plain)
        # A mere sign would read as the reason, though it may be as true of the other tile.
        if ground and (ground in COUNTED or seat in named or view.public.players[seat].riichi):
            is_plain = bool(named) and len(seats) == 1 and not are_several
            player = t("coach.hint.that_player") if is_plain else player_name(view, seat)
            yield tell(f"hint.safe.{ground}", tiles=[tile], player=player)


def waits_in_words(move: Move) -> list[Sentence]:
    """What a wait would score is beside the point once none is left."""
    said = waits_and_worth(move.after, waits_of(move.after))
    return said if move.useful else said[:1]


def aim_in_words(aim: Plan) -> Sentence:
    return tell("hint.aim", pattern=aim.part.name, away=so_many_tiles(aim.distance))


def risk_in_words(move: Move) -> Sentence:
    return Sentence(t("coach.hint.risk", tile=move.figures.offered, risk=risk(move.risk)))
