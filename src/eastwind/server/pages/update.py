"""The whole page for one seat."""

from collections.abc import Iterable, Sequence
from typing import Literal

from eastwind.coach.preview import Previews
from eastwind.coach.recall import Offered
from eastwind.coach.status import status
from eastwind.game.events import Event
from eastwind.game.public import Public
from eastwind.game.view import View
from eastwind.server.pages.board import board, cues
from eastwind.server.pages.choices import choices, hand
from eastwind.server.pages.result import result_sheet, standings
from eastwind.server.protocol import TableInfo, Update
from eastwind.server.seating import Occupant


def update(
    view: View,
    offers: Sequence[Offered],
    table: TableInfo,
    occupants: Sequence[Occupant],
    prompt: int,
    news: Iterable[Event],
    ended_hand: Public | None,
) -> Update:
    """`news` is already redacted. `ended_hand` is the table as it stood at a result to show."""
    public, previews = view.public, Previews(view)
    names = [occupant.name for occupant in occupants]
    stage: Literal["playing", "result", "over"] = "result" if public.result else "playing"
    return Update(
        prompt=prompt,
        table=table,
        stage="over" if public.final else stage,
        board=board(view, occupants),
        hand=hand(view, previews),
        choices=choices(view, previews),
        status=status(view, offers),
        cues=list(cues(view.variant, news)),
        result=result_sheet(ended_hand, view.variant, names) if ended_hand else None,
        standings=standings(public.final, view.variant) if public.final else None,
    )
