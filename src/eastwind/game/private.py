"""The part of the state that only one seat can see."""

from dataclasses import dataclass

from eastwind.game.action import Action
from eastwind.game.events import (
    Answered,
    Discarded,
    Drew,
    Event,
    HandStarted,
    Melded,
    WallExhausted,
)
from eastwind.shapes import Holding
from eastwind.tiles import Tile


@dataclass(slots=True)
class Private:
    seat: int
    holding: Holding
    drawn: Tile | None = None
    """The tile drawn this turn. It is in the holding too."""
    answer: Action | None = None

    def apply(self, event: Event) -> None:
        match event:
            case Drew():
                self.answer = None
                if event.seat == self.seat and event.tile:
                    self.holding, self.drawn = self.holding.plus(event.tile), event.tile
            case Discarded() if event.seat == self.seat:
                self.holding, self.drawn = self.holding.without(event.tile), None
            case Melded():
                self.answer = None
                if event.seat == self.seat:
                    self.holding, self.drawn = self.holding.declaring(event.meld), None
            case Answered() if event.seat == self.seat:
                self.answer = event.action
            case WallExhausted():
                self.answer = None
            case HandStarted():
                self.holding = Holding(self.holding.shapes, event.hands[self.seat])
                self.drawn = self.answer = None
