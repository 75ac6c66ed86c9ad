"""A whole game, played one action at a time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from random import Random, SystemRandom

from eastwind.api.supply import check_supply
from eastwind.api.view import View
from eastwind.game import referee
from eastwind.game.action import Action
from eastwind.game.dealing.redeal import redeal
from eastwind.game.event_log import EventLog
from eastwind.game.events import Event, HandStarted
from eastwind.game.match import Placing
from eastwind.game.public import Phase
from eastwind.game.reason import IllegalAction, Reason, Refusal
from eastwind.game.state import State
from eastwind.game.wall import Wall
from eastwind.i18n import EastwindError, join_list, t
from eastwind.rules import DEFAULT_PRESET, RuleSet, ruleset
from eastwind.tiles import parse_tiles, quote

_ENDED = (Phase.OVER, Phase.BETWEEN_HANDS)
"""Only a single hand rests between hands."""


class Game:
    """A refereed game. Seats count from 0, which deals first, and each hand follows by itself.

    The same `seed` gives the same walls. Given `events`, the game goes on from where they end.
    `wall` is the first hand's tiles in the order that they are taken, or only the first of them.
    With `single_hand`, the game is over when the hand in play ends.
    """

    def __init__(
        self,
        rules: str | RuleSet = DEFAULT_PRESET,
        seed: int | None = None,
        *,
        events: Iterable[Event] = (),
        wall: str | Iterable[str] | None = None,
        single_hand: bool = False,
    ) -> None:
        self.rules = ruleset(rules)
        state, given = State.opening(self.rules.variant), list(events)
        for number, event in enumerate(given):
            if not (self._has_whole_wall(event) and state.try_apply(event)):
                raise EastwindError(t("error.bad_events", event=number))
        walls = referee.ShuffledWalls(self.rules.variant, seed)
        if wall is not None:
            if given:
                raise EastwindError(t("search.wall_and_events"))
            first = self._starting_with(wall, walls(state.public.standing))
            given = referee.run_until_input(state, [], lambda _: first, single_hand=True)
        self._go_on(state, EventLog(given), walls, single_hand)

    def copy(self, *, single_hand: bool | None = None) -> Game:
        """A game that goes on apart from this one. It costs the same however long that is."""
        return self._fork(self._state.copy(), self._log.copy(), self._walls, single_hand)

    def __copy__(self) -> Game:
        return self.copy()

    def redeal(
        self, seat: int, seed: int | None = None, *, single_hand: bool | None = None
    ) -> Game:
        """A copy in which all that the seat has not seen is dealt again, later walls included.

        It depends only on `seed` and on what the seat has seen. Its events begin with this hand.
        """
        if self.over:
            raise Refusal(Reason("game_over"))
        rng = SystemRandom() if seed is None else Random(f"{seed}/redeal")
        dealt = redeal(self.rules.variant, self._log.last_hand(), self._checked(seat), rng)
        walls = referee.ShuffledWalls(self.rules.variant, rng.getrandbits(128))
        return self._fork(dealt.state, EventLog(dealt.events), walls, single_hand)

    @property
    def over(self) -> bool:
        return self._state.public.phase in _ENDED

    @property
    def pending(self) -> tuple[int, ...]:
        """The seats that owe a decision. Several may be asked about one discard."""
        return tuple(self._state.choices)

    @property
    def scores(self) -> tuple[int, ...]:
        return self._state.public.standing.scores

    @property
    def placings(self) -> tuple[Placing, ...]:
        """The final standings, first place first. It is empty until the game is over."""
        final = self._state.public.final
        if self.over and not final:
            final = self.rules.variant.conclude(self._state.public.standing)
        return final.placings if final else ()

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, with nothing hidden."""
        return self._log.whole()

    def view(self, seat: int) -> View:
        return self._views[self._checked(seat)]

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        return self._state.choices.get(self._checked(seat), ())

    def act(self, seat: int, action: Action | str) -> None:
        """Play an action or its text. Raises `IllegalAction`, and changes nothing, if refused."""
        state = self._state
        if not (isinstance(action, Action) and referee.is_offered(state, seat, action)):
            seat, action = self._checked(seat), Action.of(action)
            if self.over:
                raise IllegalAction(Reason("game_over"))
        self._run_until_input(referee.decide(state, seat, action))

    def call_time(self) -> None:
        """Time is up: the hand in play is finished, and one more is played."""
        self._run_until_input(referee.call_time(self._state))

    def _checked(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < len(self._views):
            return seat
        if seat not in self.rules.variant.layout.seats:
            seats = join_list(map(str, self.rules.variant.layout.seats), "and")
            raise EastwindError(t("error.not_a_seat", text=quote(seat), seats=seats))
        return int(seat)

    def _has_whole_wall(self, event: object) -> bool:
        if not isinstance(event, HandStarted):
            return True
        return event.wall is not None and event.wall.is_made_of(self.rules.variant.tiles)

    def _starting_with(self, given: str | Iterable[str], shuffled: Wall) -> Wall:
        tiles, rest = parse_tiles(given), list(shuffled.tiles)
        check_supply(tiles, self.rules.variant, reds_matter=True)
        # Taking out the first of each would leave those kinds nearer the end of the wall.
        mixer = Random("".join(rest))
        for tile in tiles:
            rest.remove(tile)
        mixer.shuffle(rest)
        return replace(shuffled, tiles=(*tiles, *rest))

    def _fork(
        self, state: State, log: EventLog, walls: referee.Walls, single_hand: bool | None
    ) -> Game:
        game = object.__new__(type(self))
        vars(game).update(vars(self))
        game._go_on(state, log, walls, self._single_hand if single_hand is None else single_hand)
        return game

    def _go_on(self, state: State, log: EventLog, walls: referee.Walls, single_hand: bool) -> None:
        self._state, self._log, self._walls = state, log, walls
        self._single_hand = bool(single_hand)
        self._views = [View(self.rules, seen) for seen in state.views]
        self._run_until_input([])

    def _run_until_input(self, events: list[Event]) -> None:
        self._log.latest += referee.run_until_input(
            self._state, events, self._walls, self._single_hand
        )

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name}: {'over' if self.over else 'in play'}, {self.scores}>"
