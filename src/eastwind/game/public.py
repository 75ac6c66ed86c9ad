"""The part of the state that everyone at the table can see."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

from eastwind.game.events import (
    Discarded,
    Drew,
    Event,
    GameEnded,
    HandEnded,
    HandStarted,
    IndicatorTurned,
    Melded,
    Staked,
    TimeCalled,
    WallExhausted,
)
from eastwind.game.match import SEATS, Standing, paid
from eastwind.game.wall import HAND_SIZE
from eastwind.tiles import Meld, MeldKind, Tile


class Phase(StrEnum):
    BETWEEN_HANDS = "between_hands"
    DRAW = "draw"
    """The player whose turn it is is owed a tile."""
    TURN = "turn"
    CLAIMS = "claims"
    """A tile is on offer to the other players."""
    SHOWDOWN = "showdown"
    """The wall has run out."""
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Offer:
    """A tile that others may claim: a discard, or one that is going into a kan."""

    seat: int
    tile: Tile
    kan: MeldKind | None = None


@dataclass(frozen=True, slots=True)
class Discard:
    tile: Tile
    drawn: bool
    riichi: bool
    called: bool = False
    """Another player took it. It still counts among its thrower's discards."""


@dataclass(slots=True)
class Player:
    river: tuple[Discard, ...] = ()
    melds: tuple[Meld, ...] = ()
    concealed: int = 0
    """How many tiles the player holds unseen."""
    riichi: bool = False
    staked: bool = False


@dataclass(slots=True)
class Public:
    standing: Standing
    phase: Phase = Phase.BETWEEN_HANDS
    turn: int = 0
    players: list[Player] = field(default_factory=lambda: [Player() for _ in SEATS])
    moves: list[Discarded | Melded] = field(default_factory=list)
    """This hand's discards and melds, in order."""
    offer: Offer | None = None
    after_kan: bool = False
    """The latest move was a kan, so the draw that follows it is a replacement."""
    tiles_left: int = 0
    indicators: tuple[Tile, ...] = ()
    dice: tuple[int, ...] = ()
    result: HandEnded | None = None
    final: GameEnded | None = None

    def copy(self) -> Public:
        players = [replace(player) for player in self.players]
        return replace(self, players=players, moves=self.moves.copy())

    @property
    def kans(self) -> list[Melded]:
        """This hand's kans in order, with one that may yet be robbed."""
        return [move for move in self.moves if isinstance(move, Melded) and move.meld.is_kan]

    def apply(self, event: Event) -> None:
        match event:
            case Drew():
                self.phase, self.turn, self.offer = Phase.TURN, event.seat, None
                self.players[event.seat].concealed += 1
                self.tiles_left -= 1
            case Discarded():
                self._discard(event)
            case Melded():
                self._meld(event)
            case IndicatorTurned():
                self.indicators += (event.tile,)
            case Staked():
                self.players[event.seat].staked = True
                self._stake(event)
            case WallExhausted():
                self.phase, self.offer = Phase.SHOWDOWN, None
            case TimeCalled():
                self.standing = replace(self.standing, hands_left=event.hands_left)
            case HandStarted():
                self._start_hand(event)
            case HandEnded():
                self.phase, self.result = Phase.BETWEEN_HANDS, event
                after = event.settlement.standing
                self.standing = replace(self.standing, scores=after.scores, stakes=after.stakes)
            case GameEnded():
                self._end_game(event)

    def _start_hand(self, event: HandStarted) -> None:
        self.standing, self.dice, self.tiles_left = event.standing, event.dice, event.tiles_left
        self.phase, self.turn = Phase.DRAW, event.standing.dealer
        self.players = [Player(concealed=HAND_SIZE) for _ in SEATS]
        self.moves, self.indicators = [], ()
        self.offer, self.after_kan, self.result = None, False, None

    def _discard(self, event: Discarded) -> None:
        player = self.players[event.seat]
        player.river += (Discard(event.tile, event.drawn, event.riichi),)
        player.concealed -= 1
        player.riichi |= event.riichi
        self.moves.append(event)
        self.phase, self.offer, self.after_kan = Phase.CLAIMS, Offer(event.seat, event.tile), False

    def _meld(self, event: Melded) -> None:
        meld, player = event.meld, self.players[event.seat]
        player.melds = meld.among(player.melds)
        player.concealed -= 1 if meld.added else len(meld.own_tiles)
        self.moves.append(event)
        self.turn, self.after_kan = event.seat, meld.is_kan
        if meld.added or meld.source is None:
            self.phase = Phase.CLAIMS
            self.offer = Offer(event.seat, meld.added or meld.tiles[-1], meld.kind)
        else:
            giver = self.players[meld.source]
            giver.river = (*giver.river[:-1], replace(giver.river[-1], called=True))
            self.phase, self.offer = Phase.DRAW if meld.is_kan else Phase.TURN, None

    def _stake(self, event: Staked) -> None:
        scores = list(self.standing.scores)
        scores[event.seat] -= event.amount
        stakes = self.standing.stakes + event.amount
        self.standing = replace(self.standing, scores=tuple(scores), stakes=stakes)

    def _end_game(self, event: GameEnded) -> None:
        self.phase, self.final = Phase.OVER, event
        scores = paid(self.standing.scores, event.payments)
        stakes = self.standing.stakes - sum(payment.amount for payment in event.payments)
        self.standing = replace(self.standing, scores=scores, stakes=stakes)
