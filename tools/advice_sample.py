"""Print random hints and review items, each with all that its seat could see, for grading.

    python -m tools.advice_sample 60 --seed 1 --rules tenhou mcr hongkong

The positions come from games between `medium` players. Hints and review items take turns, and
half of each are from the first of the rules. `--details` adds the figures.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from eastwind import ruleset
from eastwind.bots.levels import medium
from eastwind.coach.hint import hint
from eastwind.coach.review import review
from eastwind.coach.sentence import Grid, Note, side_of
from eastwind.game import referee
from eastwind.game.state import State
from eastwind.game.view import SeatView
from eastwind.records.record import Record, hand_name
from eastwind.records.timeline import decisions, hand_spans
from eastwind.tiles import write_tiles

HINTS_A_GAME = 5
MISTAKES_A_GAME = 3


def self_played(preset: str, seed: int) -> Record:
    rules = ruleset(preset)
    state, walls = State.opening(rules.variant), referee.ShuffledWalls(rules.variant, seed)
    events = referee.run_until_input(state, [], walls)
    while state.public.final is None:
        seat = next(iter(state.choices))
        decided = referee.decide(state, seat, medium(state.views[seat]))
        events += referee.run_until_input(state, decided, walls)
    return Record(rules, tuple("ABCD"[: rules.variant.layout.players]), tuple(events))


def position(view: SeatView) -> Iterator[str]:
    public, standing = view.public, view.public.standing
    dora = " ".join(view.variant.bonus_tiles(public.indicators))
    yield (
        f"{hand_name(standing)}, deal {standing.deal + 1} of {view.variant.deals}, "
        f"{public.tiles_left} tiles left" + (f", dora {dora}" if dora else "")
    )
    for seat in (*standing.after(view.seat), view.seat):
        player = public.players[seat]
        river = [f"{one.tile}{'*' * one.riichi}{'^' * one.called}" for one in player.river]
        melds = view.holding.melds if seat == view.seat else player.melds
        shown = [f"[{write_tiles(meld.tiles)}]" for meld in melds]
        shown += [f"flowers {' '.join(player.flowers)}"] * bool(player.flowers)
        shown += [f"kita {len(player.set_aside)}"] * bool(player.set_aside)
        shown += ["RIICHI"] * player.riichi
        name = "you" if seat == view.seat else side_of(view, seat).rpartition(" ")[2]
        facts = [name, standing.wind(seat), str(standing.scores[seat]), *shown]
        yield f"  {' '.join(facts)}: {' '.join(river)}"
    hand = f"Hand {write_tiles(view.holding.tiles)}"
    if view.my_turn:
        yield f"{hand}, having {f'drawn {view.drawn}' if view.drawn else 'called'}"
    else:
        yield f"{hand}, offered {view.tile_at_hand} by {side_of(view, public.turn)}"


def in_lines(notes: list[Note], grids: list[Grid]) -> Iterator[str]:
    for note in notes:
        yield f"> {note.title}. {' '.join(sentence.text for sentence in note.sentences)}"
    for grid in grids:
        yield from (f"    {' | '.join(row)}" for row in (grid.headings, *grid.rows))


def hints(record: Record, rng: Random, with_details: bool) -> Iterator[list[str]]:
    seats, spans = record.rules.variant.layout.seats, hand_spans(record.events)
    for _ in range(HINTS_A_GAME):
        if views := views_of(record, rng.choice(seats), rng.choice(spans)):
            view = rng.choice(list(views.values()))
            notes = hint(view)[1]
            yield [*position(view), *in_lines(notes, notes[0].details * with_details)]


def review_items(record: Record, rng: Random, with_details: bool) -> Iterator[list[str]]:
    """Some of those that one seat's review of the whole game shows."""
    seat = rng.choice(record.rules.variant.layout.seats)
    shown = review(record, seat).mistakes
    for found in rng.sample(shown, min(len(shown), MISTAKES_A_GAME)):
        view = views_of(record, seat, hand_spans(record.events)[found.hand])[found.at]
        headline = f"> Loses about {found.cost}. {found.headline}"
        yield [*position(view), headline, *in_lines(found.notes, found.details * with_details)]


def views_of(record: Record, seat: int, span: range) -> dict[int, SeatView]:
    every = decisions(record.rules.variant, record.events, seat, span)
    return {decision.at: decision.view.after() for decision in every}


def items(preset: str, is_hint: bool, rng: Random, with_details: bool) -> Iterator[list[str]]:
    while True:
        record = self_played(preset, rng.getrandbits(32))
        yield from (hints if is_hint else review_items)(record, rng, with_details)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", nargs="+", default=["tenhou", "mcr", "hongkong"])
    parser.add_argument("--details", action="store_true")
    given = parser.parse_args()
    rng, (first, *others) = Random(given.seed), given.rules
    presets = [preset for other in others or [first] for preset in (first, other)]
    turns = [(preset, is_hint) for preset in presets for is_hint in (True, False)]
    sources = {turn: items(*turn, rng, given.details) for turn in turns}
    print("In a river, * marks the riichi tile, and ^ a tile that was called. 0 is a red five.")
    for number, (preset, is_hint) in enumerate(islice(cycle(turns), given.count), 1):
        lines = next(sources[preset, is_hint])
        print(f"\n{number}. {'Hint' if is_hint else 'Review'}, {preset}", *lines, sep="\n")


if __name__ == "__main__":
    main()
