"""The patterns that a hand is nearest to, and what each still needs."""

from collections.abc import Iterator

from eastwind.analysis.nearest import Near, nearest_patterns
from eastwind.analysis.unseen import Unseen, unseen_by
from eastwind.coach.sentence import Note, Sentence, distance_in_words, tell, value_of
from eastwind.game.score import Part, Unit
from eastwind.game.view import View
from eastwind.shapes.kinds import kinds_of, tiles_in
from eastwind.tiles import KINDS
from eastwind.words import say

MOST_LISTED = 5
FURTHEST = 3
"""A pattern that lacks this many more tiles than the nearest is still listed."""


def nearest(view: View) -> list[Note]:
    variant, holding, unseen = view.variant, view.holding, unseen_by(view)
    distance = Sentence(distance_in_words(holding.shanten()))
    if variant.unit is Unit.CHIP:
        return [Note(say("table.goal.any"), [distance])]
    notes = []
    if variant.has_stakes and holding.is_closed:
        needs = [tell("near.have")] if view.me.riichi else [tell("near.riichi"), distance]
        notes.append(Note(_title(variant.patterns["riichi"].part), needs))
    best: dict[str, Near] = {}
    found = nearest_patterns(view, unseen)
    # Where there is a minimum, the small patterns must not crowd out those that reach it.
    large = [near for near in found if 2 * near.part.value >= variant.minimum]
    for near in large + [near for near in found if near.lacking <= holding.shanten() + 1]:
        if not large or near.lacking <= large[0].lacking + FURTHEST:
            best.setdefault(near.part.code, near)
    for near in list(best.values())[:MOST_LISTED]:
        notes.append(Note(_title(near.part), list(_needs(view, near, unseen))))
    return notes or [Note(say("coach.near.none"), [distance])]


def _title(part: Part) -> str:
    return say("coach.near.title", pattern=part.name, value=value_of(part))


def _needs(view: View, near: Near, unseen: Unseen) -> Iterator[Sentence]:
    aim, tally = near.aim, view.holding.tally.copy()
    yield tell("near.away" if near.lacking else "away.-1", count=near.lacking)
    if named := [KINDS[kind] for kind in sorted(aim.named(tally))]:
        yield tell("near.needs", tiles=named)
    elif aim.has_given_sets:
        yield tell("near.have", "good")
    elif near.lacking and (useful := tiles_in(aim.useful(tally) & unseen.kinds)):
        yield tell("near.helps", tiles=useful)
    if unwanted := tiles_in(kinds_of(view.holding.tiles) & ~aim.allowed):
        yield tell("near.without", tiles=unwanted)
    if aim.code == "pinfu":
        yield tell("near.two_sided")
    if near.lacking and not view.variant.patterns[aim.code].open_value:
        yield tell("near.closed")
