"""Fan for the hand's shape, and for which tiles are in it."""

from eastwind.game.score import Unit
from eastwind.shapes import GroupKind, has_nine_gates
from eastwind.tiles import COPIES, parse_tiles
from eastwind.variants.chinese.pattern import Finding, Patterns
from eastwind.variants.chinese.reading import loose
from eastwind.variants.mcr.reading import McrReading

TILE_FAN: Patterns[McrReading] = Patterns(Unit.FAN)
fan = TILE_FAN.define

GREEN = frozenset(parse_tiles("23468s6z"))
REVERSIBLE = frozenset(parse_tiles("1234589p245689s5z"))
ONLY_ENDS = "all_pungs outside_hand pung_of_terminals"


@fan("all_green", 88, example="22334466688s66z + 8s")
def all_green(win: McrReading) -> Finding:
    return GREEN.issuperset(win.tiles)


@fan(
    "nine_gates",
    88,
    excludes="full_flush concealed_hand no_honours",
    example="1112345678999p + 4p",
)
def nine_gates(win: McrReading) -> Finding:
    return not win.holding.melds and has_nine_gates(win.holding.tiles)


@fan(
    "seven_shifted_pairs",
    88,
    excludes="seven_pairs full_flush concealed_hand no_honours",
    example="2233445566778m + 8m",
)
def seven_shifted_pairs(win: McrReading) -> Finding:
    in_a_row = len(win.ranks) == 7 and max(win.ranks) - min(win.ranks) == 6
    return seven_pairs(win) and full_flush(win) and in_a_row


@fan(
    "thirteen_orphans",
    88,
    excludes="all_terminals_and_honours all_types concealed_hand",
    example="119m19p9s1234567z + 1s",
)
def thirteen_orphans(win: McrReading) -> Finding:
    return win.is_thirteen_orphans


@fan(
    "all_terminals",
    64,
    excludes=f"all_terminals_and_honours no_honours {ONLY_ENDS}",
    example="111999m11p99s + 9s, pon 999p",
)
def all_terminals(win: McrReading) -> Finding:
    return win.ranks <= {1, 9}


@fan(
    "all_honours",
    64,
    excludes=f"all_terminals_and_honours {ONLY_ENDS}",
    example="1113335566z + 6z, pon 777z",
)
def all_honours(win: McrReading) -> Finding:
    return not win.suits


@fan("all_terminals_and_honours", 32, excludes=ONLY_ENDS, example="111m99p33344z + 4z, pon 999s")
def all_terminals_and_honours(win: McrReading) -> Finding:
    return win.ranks <= {0, 1, 9}


@fan("seven_pairs", 24, excludes="concealed_hand", example="1166m3388p44s335z + 5z")
def seven_pairs(win: McrReading) -> Finding:
    return len(win.pairs) == 7


@fan(
    "greater_honours_and_knitted",
    24,
    excludes="lesser_honours_and_knitted all_types concealed_hand",
    example="14m25p36s1234567z + 9s",
)
def greater_honours_and_knitted(win: McrReading) -> Finding:
    return win.is_honours_and_knitted and sum(tile.is_honour for tile in win.tiles) == 7


@fan(
    "all_even_pungs",
    24,
    excludes="all_pungs all_simples no_honours",
    example="222m4466p888s + 6p, pon 666m",
)
def all_even_pungs(win: McrReading) -> Finding:
    return len(win.pungs) == 4 and win.ranks <= {2, 4, 6, 8}


@fan("full_flush", 24, excludes="no_honours", example="1113455667899p + 7p")
def full_flush(win: McrReading) -> Finding:
    return len(win.suits) == 1 and not win.has_honours


@fan("upper_tiles", 24, excludes="upper_four no_honours", example="789m77888p78s + 9s, pon 999p")
def upper_tiles(win: McrReading) -> Finding:
    return win.ranks <= {7, 8, 9}


@fan("middle_tiles", 24, excludes="all_simples no_honours", example="456m44666p45s + 6s, pon 555m")
def middle_tiles(win: McrReading) -> Finding:
    return win.ranks <= {4, 5, 6}


@fan("lower_tiles", 24, excludes="lower_four no_honours", example="123m11222p12s + 3s, pon 333p")
def lower_tiles(win: McrReading) -> Finding:
    return win.ranks <= {1, 2, 3}


@fan("all_fives", 16, excludes="all_simples no_honours", example="345567m55p45567s + 6s")
def all_fives(win: McrReading) -> Finding:
    return win.has_four_sets and all(
        any(tile.rank == 5 and not tile.is_honour for tile in group.tiles) for group in win.groups
    )


@fan(
    "lesser_honours_and_knitted",
    12,
    excludes="all_types concealed_hand",
    example="147m258p36s12345z + 6z",
)
def lesser_honours_and_knitted(win: McrReading) -> Finding:
    return win.is_honours_and_knitted


@fan("knitted_straight", 12, example="147m258p369s1133z + 3z")
def knitted_straight(win: McrReading) -> Finding:
    if win.is_honours_and_knitted:
        suited = [tile for tile in win.tiles if not tile.is_honour]
        return [loose(*suited)] if len(suited) == 9 else []
    return win.of_kind(GroupKind.KNITTED)


@fan("upper_four", 12, excludes="no_honours", example="678m66888p78s + 9s, pon 999m")
def upper_four(win: McrReading) -> Finding:
    return win.ranks <= {6, 7, 8, 9}


@fan("lower_four", 12, excludes="no_honours", example="234m44222p12s + 3s, pon 111m")
def lower_four(win: McrReading) -> Finding:
    return win.ranks <= {1, 2, 3, 4}


@fan("reversible_tiles", 8, excludes="one_voided_suit", example="123345p45s55z + 6s, pon 888s")
def reversible_tiles(win: McrReading) -> Finding:
    return REVERSIBLE.issuperset(win.tiles)


@fan("half_flush", 6, example="12334578s33344z + 9s")
def half_flush(win: McrReading) -> Finding:
    return len(win.suits) == 1 and win.has_honours


@fan("all_types", 6, example="234m567p78s33z + 9s, pon 777z")
def all_types(win: McrReading) -> Finding:
    has_wind = any(tile.is_wind for tile in win.tiles)
    return len(win.suits) == 3 and has_wind and any(tile.is_dragon for tile in win.tiles)


@fan("outside_hand", 4, example="123m78p999s33344z + 9p")
def outside_hand(win: McrReading) -> Finding:
    return win.has_four_sets and not any(
        group.tiles[0].is_simple and group.tiles[-1].is_simple for group in win.groups
    )


@fan("all_chows", 2, excludes="no_honours", example="123567m34p11789s + 5p")
def all_chows(win: McrReading) -> Finding:
    return len(win.chows) + len(win.of_kind(GroupKind.KNITTED)) == 4 and not win.has_honours


@fan("tile_hog", 2, each=True, example="222234m567p78s33z + 9s")
def tile_hog(win: McrReading) -> Finding:
    in_kongs = [kong.tiles[0] for kong in win.kongs]
    kinds = (tile for tile in dict.fromkeys(win.tiles) if tile not in in_kongs)
    return [loose(*[tile] * COPIES) for tile in kinds if win.tiles.count(tile) == COPIES]


@fan("all_simples", 2, excludes="no_honours", example="345m666p2246678s + 5s")
def all_simples(win: McrReading) -> Finding:
    return not win.ranks & {0, 1, 9}


@fan("one_voided_suit", 1, example="123567m34888p33z + 5p")
def one_voided_suit(win: McrReading) -> Finding:
    return len(win.suits) == 2


@fan("no_honours", 1, example="123567m34888p33s + 5p")
def no_honours(win: McrReading) -> Finding:
    return not win.has_honours
