"""A reason as data. `wording` turns it into a sentence."""

from dataclasses import dataclass
from enum import StrEnum, auto

from eastwind.bots.hard import Difference, Forecast
from eastwind.game.action import Action, ActionKind
from eastwind.game.score import Part
from eastwind.tiles import Tile


class Kind(StrEnum):
    """Each is a claim about a move, mostly against another. Its sentence has its name."""

    # Speed
    READY = auto()
    NEARER = auto()
    WIDER = auto()
    A_LITTLE_WIDER = auto()
    MORE_WAITS = auto()
    OUTER_WAIT = auto()
    DEAD_WAIT = auto()
    THIN_WAIT = auto()
    WHOLE_WAIT = auto()
    FURITEN = auto()
    CANNOT_WIN = auto()
    SELF_DRAW_ONLY = auto()
    MORE_GOOD_DRAWS = auto()
    BETTER_WAITS_AHEAD = auto()
    WIDER_AHEAD = auto()
    STEP_BACK = auto()
    ROOM_TO_GROW = auto()
    FLOATER = auto()
    TWO_SIDED = auto()
    KEEPS_SET = auto()
    ONLY_PAIR = auto()
    DEAD_SHAPE = auto()
    BETTER_SINGLE = auto()
    LOOSER = auto()
    VALUE_HONOUR = auto()
    VALUE_PAIR = auto()
    WINS_MORE = auto()
    # Patterns
    NEEDED_NEARER = auto()
    NEEDED_KEPT = auto()
    NEEDED_WIDER = auto()
    SECOND_WAY = auto()
    BETTER_PATTERN = auto()
    LIKELIER_NEARER = auto()
    LIKELIER_KEPT = auto()
    RICHER_NEARER = auto()
    RICHER_KEPT = auto()
    PATTERN_WIDER = auto()
    ON_THE_WAY = auto()
    # Value
    DORA = auto()
    DORA_AHEAD = auto()
    DORA_IN_SHAPE = auto()
    NEXT_TO_DORA = auto()
    RICHER_WAIT = auto()
    STAYS_CLOSED = auto()
    STAYS_CONCEALED = auto()
    WORTH_MORE = auto()
    # Riichi
    RIICHI_FOR_YAKU = auto()
    RIICHI_FOR_VALUE = auto()
    QUIET_WINS_MORE = auto()
    QUIET_ENOUGH = auto()
    QUIET_TO_IMPROVE = auto()
    QUIET_TO_FOLD = auto()
    QUIET_SAVES_STAKE = auto()
    # Sets
    CALL_FOR_YAKU = auto()
    CALL_FOR_PATTERN = auto()
    SCORING_TRIPLET = auto()
    CALL_NO_NEARER = auto()
    CALL_NO_YAKU = auto()
    CALL_WITHOUT_YAKU = auto()
    CALL_OPENS = auto()
    CALL_NO_PATTERN = auto()
    CALL_BESIDE_PATTERN = auto()
    CALL_LOSES_RIICHI = auto()
    CALL_LOSES_CONCEALED = auto()
    CALL_HELD_ALREADY = auto()
    CALL_NARROWS = auto()
    CALL_FOR_NOTHING = auto()
    CALL_TOO_LATE = auto()
    CALL_TOO_SMALL = auto()
    CALL_TOO_EARLY = auto()
    CALL_TOO_FAR = auto()
    FREE_KAN = auto()
    KAN_FEEDS_DORA = auto()
    # Kita
    FREE_KITA = auto()
    KITA_FOR_VALUE = auto()
    KITA_SETS_BACK = auto()
    KITA_EXPOSES = auto()
    # Danger
    FOLD = auto()
    FOLD_READY = auto()
    FOLD_HOPELESS = auto()
    FOLD_AT_THE_END = auto()
    FOLD_BY_SKIPPING = auto()
    HOPELESS = auto()
    OUT_OF_REACH = auto()
    SIT_ON_LEAD = auto()
    BIG_HAND = auto()
    SAFER_AGAINST = auto()
    SAFER = auto()
    CALL_EXPOSES = auto()
    KEEPS_SAFE_TILE = auto()
    SHEDS_DORA = auto()
    SAFER_LATER = auto()
    PUSH_READY = auto()
    PUSH = auto()
    STAYS_IN = auto()
    # The end of the hand, and of the game
    READY_PAYMENT = auto()
    PLACE_SAFETY = auto()
    PLACE_SIZE = auto()
    PLACE_LAST = auto()
    PLACE_GAP = auto()
    WIN_IS_NO_USE = auto()
    READY_FOR_LITTLE = auto()
    PLACE_SPEED_AHEAD = auto()
    PLACE_SPEED_BEHIND = auto()
    TAKE_WIN = auto()
    WIN_ENDS_GAME = auto()
    WIN_TOO_SMALL = auto()
    NEW_DEAL = auto()
    PLAY_ON = auto()
    # What a move costs, after its reason
    SLOWER = auto()
    RISKIER = auto()
    NO_NEED_TO_FOLD = auto()
    # What speaks for a move when the other is as good
    LONE_TILE = auto()
    OFF_PATTERN = auto()
    SPARE_TILE = auto()
    EQUAL = auto()
    NO_ONE_CAUSE = auto()


FOLDS = {
    Kind.FOLD,
    Kind.FOLD_READY,
    Kind.FOLD_HOPELESS,
    Kind.FOLD_AT_THE_END,
    Kind.FOLD_BY_SKIPPING,
}
GIVING_UP = FOLDS | {Kind.HOPELESS, Kind.OUT_OF_REACH, Kind.SIT_ON_LEAD}
WITHOUT_A_CAUSE = {Kind.WINS_MORE, Kind.WORTH_MORE, Kind.SAFER_LATER, Kind.EQUAL, Kind.NO_ONE_CAUSE}
"""These only report the hard player's estimates."""
SLIGHT = {
    Kind.A_LITTLE_WIDER,
    Kind.LOOSER,
    Kind.VALUE_HONOUR,
    Kind.LONE_TILE,
    Kind.SPARE_TILE,
    Kind.OFF_PATTERN,
    Kind.PLACE_GAP,
    Kind.QUIET_SAVES_STAKE,
}
"""These can account only for a small difference."""
COUNTS = {
    *(Kind.NEARER, Kind.WIDER, Kind.MORE_WAITS, Kind.BETTER_WAITS_AHEAD, Kind.FREE_KAN),
    *(Kind.DORA, Kind.DORA_IN_SHAPE, Kind.ON_THE_WAY, Kind.WHOLE_WAIT, Kind.KEEPS_SAFE_TILE),
    *(Kind.NEXT_TO_DORA, Kind.SHEDS_DORA, Kind.CALL_OPENS),
}
"""These are given even where they account for no part of the difference."""
FINE = {
    *(Kind.WIDER_AHEAD, Kind.BETTER_WAITS_AHEAD, Kind.NEEDED_WIDER, Kind.PATTERN_WIDER),
    *(Kind.SECOND_WAY, Kind.FLOATER, Kind.TWO_SIDED),
    *(Kind.BETTER_SINGLE, Kind.DEAD_SHAPE, Kind.NEXT_TO_DORA),
}
"""These are the finer points of a shape."""
OF_THE_SCORE = {
    *(Kind.PLACE_SAFETY, Kind.PLACE_SIZE, Kind.PLACE_LAST, Kind.PLACE_SPEED_AHEAD),
    *(Kind.PLACE_SPEED_BEHIND, Kind.WIN_IS_NO_USE, Kind.WIN_ENDS_GAME, Kind.SIT_ON_LEAD),
    *(Kind.CALL_TOO_SMALL, Kind.PLACE_GAP),
}
"""Their sentences say how the game stands."""


@dataclass(frozen=True, slots=True)
class Threat:
    seat: int
    riichi: bool
    melds: int
    ready: float
    """The chance that they are."""
    players: int = 1
    """How many who look ready have a part in the difference. This one has the largest."""


@dataclass(frozen=True, slots=True)
class Cause:
    kind: Kind
    own: int = 0
    """What the kind counts, such as useful tiles or a lead in points, for the move."""
    other: int = 0
    """The same for the other move."""
    pattern: Part | None = None
    other_pattern: Part | None = None
    tiles: tuple[Tile, ...] = ()
    threat: Threat | None = None


@dataclass(frozen=True, slots=True)
class Figures:
    """Of one move."""

    action: Action
    discard: Tile | None
    """The tile that it throws, or that follows a call."""
    risk: float
    """The chance that the tile which it offers deals in."""
    forecast: Forecast
    is_given_up: bool
    """The hard player would not try for the win, so its chance says nothing of the tiles."""

    @property
    def offered(self) -> Tile | None:
        """Its discard, or the North that it sets aside."""
        return self.action.tile if self.action.kind is ActionKind.KITA else self.discard


@dataclass(frozen=True, slots=True)
class Explanation:
    cause: Cause
    part: str | None
    """The field of `split` that the cause accounts for. None if it is about the whole position."""
    move: Figures
    other: Figures
    split: Difference
    is_close: bool
    """The two moves are as good as equal."""
    gap: int = 0
    """If the score decides and the cause does not say so: the lead, or below 0 the lag."""
    second: Cause | None = None
    price: Cause | None = None
    """What the move costs, where a player would ask."""

    @property
    def is_narrow(self) -> bool:
        """What the move may win does not by itself pay for what it may lose."""
        return self.split.speed + self.split.value + self.split.danger < 0

    @property
    def is_slight(self) -> bool:
        """The cause does not bear the estimates out."""
        kind = self.cause.kind
        is_outside = kind is Kind.ON_THE_WAY and bool(self.cause.tiles)
        is_beside = kind in COUNTS and self.part is None and not is_outside
        return kind in SLIGHT | WITHOUT_A_CAUSE or is_beside
