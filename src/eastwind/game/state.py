"""The whole of a game at one moment: the public part, each seat's part, and the wall."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from eastwind.game.action import Action
from eastwind.game.events import Drew, Event, HandStarted
from eastwind.game.match import SEATS, Standing
from eastwind.game.private import Private
from eastwind.game.public import Public
from eastwind.game.view import View
from eastwind.game.wall import Wall
from eastwind.shapes import Holding

if TYPE_CHECKING:
    from eastwind.game.variant import Variant


@dataclass(slots=True)
class State:
    """Only `apply` changes it."""

    variant: Variant
    public: Public
    views: tuple[View, ...]
    wall: Wall = field(default=Wall(()))
    draws: int = 0
    replacements: int = 0
    _choices: dict[int, tuple[Action, ...]] | None = field(default=None, compare=False)

    @classmethod
    def opening(cls, variant: Variant, standing: Standing | None = None) -> State:
        public = Public(standing or variant.opening_standing())
        nothing = Holding(variant.shapes, ())
        views = tuple(View(variant, public, Private(seat, nothing)) for seat in SEATS)
        return cls(variant, public, views)

    def apply(self, event: Event) -> None:
        self._choices = None
        self.public.apply(event)
        for view in self.views:
            view.private.apply(event)
        match event:
            case Drew(replacement=False):
                self.draws += 1
            case Drew():
                self.replacements += 1
            case HandStarted(wall=Wall() as wall):
                self.wall, self.draws, self.replacements = wall, 0, 0

    @property
    def choices(self) -> dict[int, tuple[Action, ...]]:
        """The legal actions of each seat that owes a decision, in the order of play."""
        if self._choices is None:
            turn = self.public.turn
            self._choices = {
                seat: actions
                for seat in (turn, *self.public.standing.after(turn))
                if (actions := self.views[seat].legal_actions)
            }
        return self._choices
