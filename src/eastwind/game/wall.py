"""The tiles of one hand, in the order that they will be taken."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from eastwind.game.reason import ImpossibleHand, Reason
from eastwind.tiles import Tile, sort_tiles

HAND_SIZE = 13
DEALT = 4 * HAND_SIZE
_KAN_TILES = 4


def _dealt_at(wind: int) -> list[int]:
    """Everyone takes four tiles three times, then one more."""
    return [16 * lap + 4 * wind + tile for lap in range(3) for tile in range(4)] + [48 + wind]


def _replacement_at(number: int) -> int:
    return -1 - number


def _indicator_at(number: int) -> int:
    return -1 - _KAN_TILES - 2 * number


def roll(chance: Random) -> tuple[int, int]:
    return chance.randint(1, 6), chance.randint(1, 6)


@dataclass(frozen=True, slots=True)
class Wall:
    """It starts at the break. Draws come from its front and replacements from its back."""

    tiles: tuple[Tile, ...]
    dice: tuple[int, ...] = ()

    @classmethod
    def arranged(
        cls,
        supply: Sequence[Tile],
        hands: Sequence[Sequence[Tile | None]] = (),
        draws: Sequence[Tile | None] = (),
        replacements: Sequence[Tile | None] = (),
        indicators: Sequence[Tile | None] = (),
        hidden_indicators: Sequence[Tile | None] = (),
    ) -> Wall:
        """A wall with the given tiles in place, East's hand first.

        The other places, and any None, are filled from the rest of `supply` in its order.
        """
        places: list[tuple[int, Tile | None]] = list(enumerate(draws, DEALT))
        for wind, hand in enumerate(hands):
            places += zip(_dealt_at(wind), hand, strict=False)
        places += [(_replacement_at(n), tile) for n, tile in enumerate(replacements)]
        places += [(_indicator_at(n), tile) for n, tile in enumerate(indicators)]
        places += [(_indicator_at(n) - 1, tile) for n, tile in enumerate(hidden_indicators)]
        fixed = {place % len(supply): tile for place, tile in places if tile}

        used = Counter(fixed.values())
        for tile in used - Counter(supply):
            raise ImpossibleHand(Reason("too_many_copies", (tile,), supply.count(tile)))
        spare = []
        for tile in reversed(supply):
            used[tile] -= 1
            if used[tile] < 0:
                spare.append(tile)
        return cls(tuple(fixed.get(place) or spare.pop() for place in range(len(supply))))

    def broken(self, dice: tuple[int, ...], *, side: int, stacks: int) -> Wall:
        """This wall, built from East's right end, once the dice have broken it.

        Sides are counted from East (1) in the order of play; the tiles run the other way round.
        """
        start = (1 - side) % 4 * len(self.tiles) // 4 + 2 * stacks
        start %= len(self.tiles)
        return Wall(self.tiles[start:] + self.tiles[:start], dice)

    def completed(
        self, chance: Random, *, draws: int, replacements: int, indicators: int, under: int
    ) -> Wall:
        """If the tiles beyond these lie in order, as `arranged` leaves them, they are shuffled."""
        size = len(self.tiles)
        beneath = [(_indicator_at(number) - 1) % size for number in range(_KAN_TILES + 1)]
        seen = {*range(DEALT + draws), *beneath[:under]}
        seen |= {_replacement_at(number) % size for number in range(replacements)}
        seen |= {_indicator_at(number) % size for number in range(indicators)}
        unseen = [place for place in range(size) if place not in seen]
        # A record may give the tiles beneath the indicators even when nobody turned them up.
        filling = tuple(self.tiles[place] for place in unseen if place not in beneath)
        if filling != sort_tiles(filling):
            return self
        moved = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
        return Wall(tuple(self.tiles[moved.get(place, place)] for place in range(size)), self.dice)

    def is_made_of(self, box: Sequence[Tile]) -> bool:
        return Counter(self.tiles) == Counter(box)

    def hand(self, wind: int) -> tuple[Tile, ...]:
        return tuple(self.tiles[place] for place in _dealt_at(wind))

    def draw(self, number: int) -> Tile:
        return self.tiles[DEALT + number]

    def replacement(self, number: int) -> Tile:
        return self.tiles[_replacement_at(number)]

    def indicator(self, number: int) -> Tile:
        return self.tiles[_indicator_at(number)]

    def under_indicator(self, number: int) -> Tile:
        return self.tiles[_indicator_at(number) - 1]
