"""Bonus tiles. They add han to a hand that has a yaku."""

from eastwind.game.score import Part, Situation, Unit
from eastwind.tiles import KINDS, Tile
from eastwind.variants.riichi.reading import in_riichi


def dora_named_by(indicator: Tile) -> Tile:
    """The next tile round its circle: a suit, the winds or the dragons."""
    if indicator.is_honour:
        first, size = (Tile.EAST.kind, 4) if indicator.is_wind else (Tile.WHITE.kind, 3)
    else:
        first, size = indicator.kind - indicator.rank + 1, 9
    return KINDS[first + (indicator.kind - first + 1) % size]


def dora_parts(tiles: tuple[Tile, ...], situation: Situation) -> list[Part]:
    kinds = [tile.kind for tile in tiles]

    def named_by(indicators: tuple[Tile, ...]) -> int:
        return sum(kinds.count(dora_named_by(indicator).kind) for indicator in indicators)

    counts = {
        "dora": named_by(situation.indicators),
        "red_five": sum(tile.is_red for tile in tiles),
        "ura_dora": named_by(situation.hidden_indicators) if in_riichi(situation.flags) else 0,
    }
    return [Part(code, count, Unit.HAN) for code, count in counts.items() if count]
