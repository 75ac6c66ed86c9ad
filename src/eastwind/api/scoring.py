"""The value of a hand that a user describes."""

from collections.abc import Iterable

from eastwind.api.hand import Hand
from eastwind.api.supply import check_supply
from eastwind.game.reason import ImpossibleHand, NotAWin, Reason
from eastwind.game.score import Score, Situation
from eastwind.rules import DEFAULT_PRESET, RuleSet, ruleset
from eastwind.shapes import Holding
from eastwind.tiles import NotationError, parse_tile, parse_tiles, parse_wind, quote
from eastwind.words import say, suggest


def score(
    hand: Hand | str,
    win: str,
    *,
    rules: str | RuleSet | None = None,
    self_drawn: bool = False,
    seat_wind: str = "S",
    round_wind: str = "E",
    dora: str | Iterable[str] = (),
    ura: str | Iterable[str] = (),
    flags: str | Iterable[str] = (),
) -> Score:
    """The value of a hand of 13 that wins on the tile `win`, in its best reading.

    `rules` defaults to the hand's own. `dora` and `ura` are indicators. Raises `NotAWin` if the
    hand does not win, and `ImpossibleHand` if the tiles or the circumstances cannot occur.
    """
    if not isinstance(hand, Hand):
        hand = Hand.parse(hand, rules=rules or DEFAULT_PRESET)
    variant = ruleset(rules or hand.rules).variant
    holding, tile = Holding(variant.shapes, hand.tiles, hand.melds), parse_tile(win)
    if holding.must_discard:
        raise ImpossibleHand(Reason("winning_tile_in_hand"))
    situation = variant.relevant(
        Situation(
            self_drawn,
            parse_wind(seat_wind),
            parse_wind(round_wind),
            _read_flags(flags, variant.flags),
            parse_tiles(dora),
            parse_tiles(ura),
        )
    )
    shown = (*situation.indicators, *situation.hidden_indicators)
    check_supply((*holding.all_tiles, tile, *shown), variant, reds_matter=True)
    if fault := variant.contradiction(holding, tile, situation):
        raise ImpossibleHand(fault)
    value = variant.score(holding, tile, situation)
    if isinstance(value, Reason):
        raise NotAWin(value)
    return value


def _read_flags(flags: str | Iterable[str], known: frozenset[str]) -> frozenset[str]:
    words = flags.replace(",", " ").split() if isinstance(flags, str) else flags
    names = [str(word).strip().lower().replace("-", "_") for word in words]
    for name in names:
        if name not in known:
            advice = suggest(name, sorted(known))
            raise NotationError(say("error.unknown_flag", name=quote(name), advice=advice))
    return frozenset(names)
