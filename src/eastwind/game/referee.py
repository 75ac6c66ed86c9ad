"""Turns actions into events, and says what happens next when nobody owes a decision.

Nothing here changes the state: the caller applies the events, after storing them if it likes.
"""

from collections.abc import Callable
from random import Random, SystemRandom

from eastwind.game import moves
from eastwind.game.action import Action, ActionKind
from eastwind.game.events import (
    Answered,
    Drew,
    Event,
    FlowerShown,
    HandStarted,
    Melded,
    TimeCalled,
    WallExhausted,
)
from eastwind.game.match import SEATS, Standing
from eastwind.game.public import Phase
from eastwind.game.reason import IllegalAction, Reason
from eastwind.game.state import State
from eastwind.game.variant import Variant
from eastwind.game.wall import DEALT, Wall
from eastwind.tiles import sort_tiles

Walls = Callable[[Standing], Wall]
"""Supplies the wall for the hand that starts from a standing."""

CALL_PRIORITY = (ActionKind.OPEN_KAN, ActionKind.PON, ActionKind.CHI)


class ShuffledWalls:
    """With a seed, a hand's wall depends only on that and on the hand's number."""

    def __init__(self, variant: Variant, seed: int | str | None) -> None:
        self.variant = variant
        self.seed = seed

    def __call__(self, standing: Standing) -> Wall:
        if self.seed is None:
            return self.variant.build_wall(SystemRandom())
        return self.variant.build_wall(Random(f"{self.seed}/{standing.hands_played}"))


def decide(state: State, seat: int, action: Action) -> list[Event]:
    """The events that an action causes. Raises `IllegalAction` if it is not allowed."""
    if action not in state.choices.get(seat, ()):
        verdict = moves.judge(state.views[seat], action)
        if isinstance(verdict, Reason):
            raise IllegalAction(verdict)
        action = verdict
    if state.public.phase is not Phase.TURN:
        return [Answered(seat, action)]
    if action.kind is ActionKind.WIN:
        return [state.variant.win(state, [seat])]
    return state.variant.play(state, action)


def advance(state: State, walls: Walls) -> list[Event]:
    """The next step of a game that waits for nobody. Empty if it does, or if it is over."""
    public = state.public
    if state.choices or public.phase is Phase.OVER:
        return []
    if public.phase is Phase.BETWEEN_HANDS:
        return [_next_hand(state, walls)]
    if public.phase is Phase.SHOWDOWN:
        return [state.variant.exhaust(state)]
    if winners := _who_answered(state, ActionKind.WIN):
        return [state.variant.win(state, winners)]
    if events := state.variant.interject(state):
        return events
    return [_strongest_call(state) or _flower(state) or _draw(state)]


def call_time(state: State) -> list[Event]:
    """The hand in play is finished and one more is played. Calling again changes nothing."""
    in_play = state.public.phase not in (Phase.BETWEEN_HANDS, Phase.OVER)
    return [TimeCalled(2)] if in_play and state.public.standing.hands_left is None else []


def _next_hand(state: State, walls: Walls) -> Event:
    variant, result = state.variant, state.public.result
    standing = result.settlement.standing if result else state.public.standing
    if result and result.settlement.game_over:
        return variant.conclude(standing)
    wall = walls(standing)
    hands = tuple(sort_tiles(wall.hand(standing.seats.index(seat))) for seat in SEATS)
    tiles_left = len(wall.tiles) - DEALT - variant.dead_wall
    return HandStarted(standing, hands, tiles_left, wall, wall.dice)


def _who_answered(state: State, kind: ActionKind) -> list[int]:
    """Nearest first."""
    seats = state.public.standing.after(state.public.turn)
    answers = [(seat, state.views[seat].private.answer) for seat in seats]
    return [seat for seat, answer in answers if answer and answer.kind is kind]


def _strongest_call(state: State) -> Melded | None:
    for kind in CALL_PRIORITY:
        for seat in _who_answered(state, kind):
            view = state.views[seat]
            assert view.private.answer is not None
            return Melded(seat, moves.meld_made_by(view, view.private.answer))
    return None


def _flower(state: State) -> FlowerShown | None:
    """Each is replaced before the next is shown, and dealt ones go in turn from the dealer."""
    if state.public.owed_for_flower is None:
        for seat in state.public.standing.seats:
            for flower in state.views[seat].private.flowers:
                return FlowerShown(seat, flower)
    return None


def _draw(state: State) -> Event:
    public = state.public
    if public.tiles_left == 0:
        return WallExhausted()
    owed = public.turn if public.after_kan else public.owed_for_flower
    if owed is not None:
        return Drew(owed, state.wall.replacement(state.replacements), replacement=True)
    seat = public.standing.after(public.turn)[0] if public.offer else public.turn
    return Drew(seat, state.wall.draw(state.draws))
