"""One question."""

from dataclasses import dataclass, field

from eastwind.coach.sentence import Note
from eastwind.game.score import Score
from eastwind.tiles import Meld, Tile


@dataclass(frozen=True, slots=True)
class Drill:
    question: str
    hand: list[Tile]
    options: list[str]
    """Tiles, or else words."""
    right: list[str]
    notes: list[Note]
    """The explanation."""
    needs_all: bool = False
    """Otherwise any one of the right options will do."""
    melds: list[Meld] = field(default_factory=list)
    winning_tile: Tile | None = None
    facts: list[str] = field(default_factory=list)
    """What else the answer depends on."""
    verdicts: dict[str, str] = field(default_factory=dict)
    """On single options, for whoever chose one."""
    score: Score | None = None
