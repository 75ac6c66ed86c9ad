"""What the coach says to a seat of an arranged table, as plain text."""

from itertools import count

import eastwind as ew
from eastwind import Action
from eastwind.coach.advice import advise
from eastwind.coach.offer_history import remember_offer
from eastwind.coach.preview import Previews
from eastwind.coach.status import status
from eastwind.game.events import redact
from eastwind.game.moves import judge
from eastwind.game.view import SeatView
from tests.support.players import play_out, short_game

READY = "234m567p34678s99p"
OPEN_SOON = "123m567p23s99s55m1z"


def text(sentences):
    return " ".join(sentence.text for sentence in sentences)


def follow(variant, seat, events):
    """A seat's view and recalled offers, from nothing but what it was shown."""
    view, offers = SeatView.blank(variant, seat), ()
    for event in events:
        if seen := redact(event, seat):
            view.apply(seen)
            offers = remember_offer(offers, view, seen)
    return view, offers


def seated(table, wind):
    return follow(table.state.variant, table.seat(wind), table.events)


def line(table, wind):
    return text(status(*seated(table, wind)))


def preview(table, wind, action):
    view = table.view(wind)
    return text(Previews(view).of(judge(view, Action.parse(action))))


def answer(table, wind, question):
    _, notes = advise(question, *seated(table, wind))
    return {note.title: text(note.sentences) for note in notes}


def positions(preset, seed):
    """Every event of one game after another, with the state after it and each seat's offers."""
    variant = short_game(preset).variant
    for game in count():
        offers = [()] * variant.layout.players
        for event, state in play_out(variant, f"{seed}/{preset}/{game}"):
            for view in state.views:
                if seen := redact(event, view.seat):
                    offers[view.seat] = remember_offer(offers[view.seat], view, seen)
            yield event, state, offers


class Position:
    """From the fields of the analysis board. It stands in for a table."""

    def __init__(self, rules, **fields):
        game, seat = ew.game_from(fields, 1, rules=rules)
        self.seen = game.view(seat)._seen

    def view(self, _):
        return self.seen
