"""Everything that passes between the server and the page.

`python -m eastwind.server.protocol` prints the schema from which the page's types are made.
"""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from eastwind.bots.level import Level
from eastwind.coach.advice import Question
from eastwind.coach.sentence import Note, Sentence
from eastwind.coach.terms import Term
from eastwind.game.action import ActionKind
from eastwind.game.public import Discard, Offer
from eastwind.rules.option import Value
from eastwind.shapes import Group
from eastwind.tiles import Meld, Tile, Wind

FormatName = Literal["eastwind", "mjai", "tenhou-json"]
PaceName = Literal["slow", "normal", "fast"]


class Message(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        json_schema_serialization_defaults_required=True,
        use_attribute_docstrings=True,
    )


# Rules and tables, over HTTP


class OptionInfo(Message):
    name: str
    section: str | None
    """The heading that starts with this option, if one does."""
    label: str
    meaning: str
    kind: Literal["switch", "choice", "number", "numbers"]
    choices: list[tuple[int | str, str]]
    """Each value with its label."""
    least: int
    most: int
    step: int
    value: Value
    """In the preset."""


class PresetInfo(Message):
    name: str
    title: str
    summary: str
    game: str
    """The preset under which the home page offers this one. It may be its own name."""
    hint: str
    """That game in a few words, for a newcomer."""
    options: list[OptionInfo]


class PatternInfo(Message):
    name: str
    term: str
    """Its name in Japanese or Chinese."""
    meaning: str
    value: str
    example: list[list[Tile]]
    """A hand that has it, set by set, and then any flowers."""


class RuleInfo(Message):
    section: str | None
    """The heading that starts with this rule, if one does."""
    label: str
    value: str
    meaning: str
    is_house_rule: bool


class Guide(Message):
    """A rule set, for reading."""

    title: str
    summary: str
    rules: list[RuleInfo]
    heading: str
    """What the patterns are called, such as `Yaku`."""
    patterns: list[PatternInfo]
    terms: list[Term]


class NewTable(Message):
    preset: str = "riichi"
    changes: dict[str, Value] = Field(default_factory=dict)
    """House rules, by the options' names."""
    level: Level = "medium"
    """Of the computer players."""


class TableInfo(Message):
    id: str
    title: str
    rules: NewTable
    """Asks for another table like this one."""
    house_rules: list[str]
    """The changes, in words."""
    result_name: str
    """What the standings call a league table's figure."""
    formats: list[FormatName]
    """Those in which the finished game can be downloaded."""


class Problem(Message):
    """The body of a refused request."""

    reason: str


# The table


class PlayerView(Message):
    seat: int
    name: str
    is_bot: bool
    wind: Wind
    score: int
    riichi: bool
    staked: bool
    concealed: int
    """How many tiles the player holds, with any just drawn."""
    has_drawn: bool
    shown: list[Tile] | None
    """The concealed tiles, once the end of the hand reveals them."""
    river: list[Discard]
    melds: list[Meld]
    face_down: bool
    """Closed kans show four backs. Only the viewer's own have their tiles."""
    flowers: list[Tile]


class Board(Message):
    deal: str
    """Such as `East 1`."""
    round_wind: Wind
    hands_played: int
    goal: str | None
    """What a hand needs to win, in a game that has no yaku."""
    repeats: int
    stakes: int | None
    """In points. None in a game with no stakes, repeat counters or dora."""
    tiles_left: int
    indicators: list[Tile]
    dora: list[Tile]
    """What each indicator names. A red five counts as its plain five."""
    dice: list[int]
    hands_left: int | None
    """Set once time has been called. It counts the hand in play."""
    turn: int | None
    last_thrower: int | None
    """The seat whose discard is the latest move."""
    offer: Offer | None
    """The tile that has just been thrown, or put into a kan."""
    players: list[PlayerView]
    """The viewer first, then the players to the right, across and to the left."""


class Throw(Message):
    action: str
    preview: list[Sentence]


class HandTile(Message):
    tile: Tile
    drawn: bool
    discard: Throw | None
    riichi: Throw | None
    barred: str | None
    """Why it may not be thrown, on the viewer's turn."""


class Choice(Message):
    kind: ActionKind
    label: str
    gloss: str | None
    """The label in plain English, if it is not."""
    action: str | None
    """None for riichi, which is sent with one of the hand's tiles."""
    tiles: list[Tile]
    """The set that it would make, or the winning tile."""
    preview: list[Sentence]


class Cue(Message):
    """Something that has just happened, for the page to animate and announce."""

    kind: Literal["deal", "draw", "discard", "call", "riichi", "indicator", "win"]
    seat: int | None = None
    word: str | None = None
    """What the player calls out."""
    tiles: list[Tile] = []
    """Those that it shows the viewer."""


# Results


class ScoreLine(Message):
    name: str
    term: str
    """Its name in Japanese or Chinese."""
    meaning: str
    value: str
    group: int | None
    """The index of the group that earns it."""
    tiles: list[list[Tile]]
    """The sets or flowers that make it, if it is not about the whole hand."""


class WinSheet(Message):
    seat: int
    headline: str
    groups: list[Group]
    captions: list[str]
    """What each group is called."""
    winning_group: int
    winning_tile: Tile
    heading: str
    """What the patterns are called, such as `Yaku`."""
    patterns: list[ScoreLine]
    fu: list[ScoreLine]
    size: str
    """Such as `3 han 30 fu`."""
    payment: str
    points: int


class ShownSheet(Message):
    seat: int
    tiles: list[Tile]
    melds: list[Meld]
    waits: list[Tile]


class PaymentLine(Message):
    payer: int | None
    """None for the table."""
    payee: int
    amount: int
    purpose: str


class ResultSheet(Message):
    deal: str
    title: str
    explanation: str | None
    wins: list[WinSheet]
    shown: list[ShownSheet]
    """The hands shown when nobody won."""
    indicators: list[Tile]
    dora: list[Tile]
    hidden_indicators: list[Tile]
    hidden_dora: list[Tile]
    payments: list[PaymentLine]
    changes: list[int]
    """By seat."""
    scores: list[int]
    """By seat, after the payments."""
    next: str


class PlacingLine(Message):
    seat: int
    place: int
    score: int
    result: str | None
    """The figure for a league table, such as `+26.2`."""
    leftover_stakes: int


# Over the socket


class Update(Message):
    """All that the page shows. It replaces the update before."""

    type: Literal["update"] = "update"
    prompt: int
    """Names this moment. An answer repeats it."""
    table: TableInfo
    stage: Literal["playing", "result", "over"]
    board: Board
    hand: list[HandTile]
    """Sorted, with the drawn tile last."""
    choices: list[Choice]
    status: list[Sentence]
    cues: list[Cue]
    result: ResultSheet | None
    """The latest hand's. During play it is sent only on connecting."""
    standings: list[PlacingLine] | None


class Advice(Message):
    """The coach's answer to a question."""

    type: Literal["advice"] = "advice"
    question: Question
    prompt: int
    """The moment that it is about."""
    action: str | None
    """The move that a hint suggests."""
    notes: list[Note]


class Refused(Message):
    """The last message changed nothing."""

    type: Literal["refused"] = "refused"
    reason: str


class Denied(Message):
    """This browser cannot sit at the table. The socket closes, and trying again will not help."""

    type: Literal["denied"] = "denied"
    reason: str


class Act(Message):
    type: Literal["act"]
    prompt: int = Field(strict=True)
    action: str


class Continue(Message):
    """Go on from a hand's result."""

    type: Literal["continue"]
    prompt: int = Field(strict=True)


class Ask(Message):
    type: Literal["ask"]
    question: Question


class Pace(Message):
    """How fast the table should take its own steps. It goes by its slowest page."""

    type: Literal["pace"]
    pace: PaceName


ServerMessage = Update | Advice | Refused | Denied
ClientMessage = Annotated[Act | Continue | Ask | Pace, Field(discriminator="type")]


class Protocol(Message):
    server: ServerMessage
    client: ClientMessage
    preset: PresetInfo
    guide: Guide
    problem: Problem


if __name__ == "__main__":
    print(json.dumps(Protocol.model_json_schema(mode="serialization")))
