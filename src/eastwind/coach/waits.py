"""What a ready hand waits on, and what each wait would come to."""

from collections.abc import Iterator
from typing import NamedTuple

from eastwind.analysis.unseen import seen_by, unseen_copies
from eastwind.coach.needs import flowers_count_only_later
from eastwind.coach.sentence import Sentence, tell, value_of, worth
from eastwind.game.flag import Flag
from eastwind.game.public import Phase, Public
from eastwind.game.reason import Reason
from eastwind.game.score import Score
from eastwind.game.view import SeatView
from eastwind.i18n import t
from eastwind.tiles import Tile


class Wait(NamedTuple):
    tile: Tile
    unseen: int
    claimed: Score | Reason
    """On a discard, if furiten did not stand in the way."""
    drawn: Score | Reason


def waits_of(view: SeatView, luck: tuple[str, ...] = ()) -> list[Wait]:
    tiles, score_if_won = view.holding.waits(), view.variant.score_if_won
    return [
        Wait(
            tile,
            unseen,
            score_if_won(view, tile, False, luck),
            score_if_won(view, tile, True, luck),
        )
        for tile, unseen in zip(tiles, unseen_copies(view, tiles), strict=True)
    ]


def about_waits(view: SeatView, in_riichi: SeatView | None = None) -> list[Sentence]:
    """`in_riichi` is the same hand after a riichi that is still on offer."""
    waits, public = waits_of(view), view.public
    said = waits_and_worth(view, waits)
    if _nothing_comes(view):
        return said
    if public.tiles_left <= _order_of_draws(public).index(view.seat):
        said.append(tell("no_draw_left"))
    if in_riichi:
        said += _with_riichi(in_riichi)
    return [*said, *_red_fives(view, waits), *_with_luck(view, waits)]


def _order_of_draws(public: Public) -> tuple[int, ...]:
    """A replacement that is owed comes first."""
    first = public.standing.after(public.turn)[0]
    if public.phase is Phase.DRAW or (public.after_kan and public.phase is Phase.CLAIMS):
        first = public.turn
    return first, *public.standing.after(first)


def waits_and_worth(view: SeatView, waits: list[Wait]) -> list[Sentence]:
    said = [_counted(waits)]
    if _nothing_comes(view):
        return [*said, tell("nothing_comes")]
    bar = view.variant.ron_restriction(view)
    if view.variant.unit.is_fan:
        return [*said, *(furiten_in_words(view, bar) if bar else ()), *_in_fan(view, waits)]
    if bar:
        return [*said, *_barred(view, waits, bar)]
    return [*said, *_in_points(waits)]


def _nothing_comes(view: SeatView) -> bool:
    return view.public.tiles_left == 0 and view.public.phase is not Phase.TURN


def furiten_in_words(view: SeatView, bar: Reason) -> list[Sentence]:
    if view.variant.has_passed_win:  # The referee's own words are too long for a phone's line.
        return [tell(f"barred.{bar.code}", "warning")]
    if bar.code != "furiten_own_discard":
        return [Sentence(str(bar), "warning")]
    # A preview speaks of a tile that has yet to be thrown.
    *earlier, latest = (discard.tile.plain for discard in view.me.river)
    has_just_thrown = view.public.turn == view.seat and not view.public.after_kan
    by_this_discard = has_just_thrown and not set(bar.tiles) & set(earlier)
    cause = tell("furiten_by_throwing", "warning", [latest]) if by_this_discard else None
    lasting = tell("furiten_lasts" if view.me.riichi else "furiten_until")
    return [cause or Sentence(str(bar), "warning"), lasting]


def _counted(waits: list[Wait]) -> Sentence:
    tiles, unseen = [wait.tile for wait in waits], sum(wait.unseen for wait in waits)
    if not unseen:
        return tell("waiting_in_vain", "warning", tiles)
    if len(waits) == 1:
        return tell("waiting", tiles=tiles, count=unseen)
    each = " ".join(f"[{wait.tile}]×{wait.unseen}" for wait in waits)
    return tell("waiting_each", each=each, count=unseen)


def _alike(waits: list[Wait], *, on_a_discard: bool = True) -> list[tuple[Wait, list[Tile]]]:
    """One of each lot of waits that come to the same, with the lot's tiles. The best is first."""

    def key(wait: Wait) -> tuple[int, int, str]:
        claimed = _figure(wait.claimed) if on_a_discard else 0
        return claimed, _figure(wait.drawn), _leading_pattern(wait.claimed)

    lots: dict[tuple[int, int, str], tuple[Wait, list[Tile]]] = {}
    for wait in sorted(waits, key=key, reverse=True):
        lots.setdefault(key(wait), (wait, []))[1].append(wait.tile)
    return list(lots.values())


def _figure(value: Score | Reason) -> int:
    """Orders values. One that falls short is below zero."""
    return value.points if isinstance(value, Score) else value.count - value.needed


def _leading_pattern(value: Score | Reason) -> str:
    if isinstance(value, Score) and value.unit.is_fan and value.total:
        return value.parts[0].name if 2 * value.parts[0].value >= value.total else ""
    return ""


def _in_points(waits: list[Wait]) -> Iterator[Sentence]:
    for wait, tiles in _alike(waits):
        if isinstance(wait.drawn, Reason):
            yield tell("no_yaku", "warning", tiles)
        elif isinstance(wait.claimed, Reason):
            yield tell("no_yaku_on_discard", "warning", tiles)
            yield tell("drawn_wins", tiles=tiles, drawn=worth(wait.drawn))
        else:
            key = "worth" if len(tiles) == len(waits) else "each_worth"
            if wait.claimed.points == wait.drawn.points:
                key += "_either_way"
            yield tell(key, tiles=tiles, claimed=worth(wait.claimed), drawn=worth(wait.drawn))


def _barred(view: SeatView, waits: list[Wait], bar: Reason) -> Iterator[Sentence]:
    yield from furiten_in_words(view, bar)
    for wait, tiles in _alike(waits, on_a_discard=False):
        if isinstance(wait.drawn, Reason):
            yield tell("no_yaku", "warning", tiles)
        else:
            key = "any_drawn_wins" if len(tiles) == len(waits) > 1 else "still_wins"
            yield tell(key, tiles=tiles, drawn=worth(wait.drawn))


def _in_fan(view: SeatView, waits: list[Wait]) -> Iterator[Sentence]:
    unit, form = view.variant.unit, "_of_needed"
    minimum = t(f"coach.figure.{unit}", count=view.variant.minimum)
    # Beside a total that includes them, one that leaves flowers out would look like a slip.
    parts = [part for wait in waits if isinstance(wait.drawn, Score) for part in wait.drawn.parts]
    is_mixed = flowers_count_only_later(view) and any("flower" in part.code for part in parts)
    for wait, tiles in _alike(waits):
        claimed, drawn = wait.claimed, wait.drawn
        total = drawn.total if isinstance(drawn, Score) else drawn.count
        self_drawn = t(f"coach.figure.{unit}", count=total)
        if isinstance(claimed, Reason):
            key = "draw_makes_enough" if isinstance(drawn, Score) else "too_few"
            short = t(f"score.{unit}", count=claimed.count)
            short = t("coach.without_flowers", size=short) if is_mixed else short
            if is_mixed and isinstance(drawn, Score):
                self_drawn = t("coach.with_flowers", size=self_drawn)
            yield tell(
                key + form, "warning", tiles, claimed=short, drawn=self_drawn, needed=minimum
            )
        elif isinstance(drawn, Reason):
            params = {"claimed": worth(claimed), "drawn": self_drawn, "needed": minimum}
            yield tell(f"draw_makes_too_few{form}", "warning", tiles, **params)
        else:
            pattern = _leading_pattern(claimed)
            holds_both_ways = any(part.name == pattern for part in drawn.parts)
            makes = "makes_with" if holds_both_ways else "makes"
            yield tell(
                makes, tiles=tiles, claimed=worth(claimed), drawn=self_drawn, pattern=pattern
            )
            continue
        form = ""  # The minimum is named once.


def _span(values: list[Score | Reason]) -> str:
    points = sorted({value.points for value in values if isinstance(value, Score)})
    return t("coach.between", least=points[0], most=points[-1]) if points[1:] else f"{points[0]:,}"


def _to_be_had(view: SeatView, waits: list[Wait]) -> list[Score | Reason]:
    """Each wait's value on a discard, or self-drawn if furiten leaves no other way."""
    barred = view.variant.ron_restriction(view)
    return [wait.drawn if barred else wait.claimed for wait in waits]


def _how(view: SeatView) -> str:
    return "drawn" if view.variant.ron_restriction(view) else "claimed"


def _with_riichi(view: SeatView) -> Iterator[Sentence]:
    if view.variant.has_riichi:
        yield tell(f"with_riichi.{_how(view)}", worth=_span(_to_be_had(view, waits_of(view))))
    else:
        yield tell("with_declaring", size=value_of(view.variant.patterns["declared_ready"].part))


def _red_fives(view: SeatView, waits: list[Wait]) -> Iterator[Sentence]:
    wins = {wait.tile: wait.drawn for wait in waits if isinstance(wait.drawn, Score)}
    reds = [
        red
        for red, copies in view.variant.tile_set.items()
        if red.is_red and red.plain in wins and not wins[red.plain].yakuman
        if seen_by(view).count(red) < copies
    ]
    if reds:
        yield tell("red_five", tiles=reds)


def _with_luck(view: SeatView, waits: list[Wait]) -> Iterator[Sentence]:
    for flag in view.variant.luck_in_reach(view):
        lucky = waits_of(view, (flag,))
        if flag == Flag.IPPATSU:
            if (more := _span(_to_be_had(view, lucky))) != _span(_to_be_had(view, waits)):
                yield tell(f"with_one_shot.{_how(view)}", worth=more)
        elif _wins(lucky) > _wins(waits):
            yield tell("last_tile_helps")


def _wins(waits: list[Wait]) -> int:
    return sum(isinstance(value, Score) for wait in waits for value in (wait.claimed, wait.drawn))
