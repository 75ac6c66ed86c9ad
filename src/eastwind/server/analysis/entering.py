"""A position as far as it has been entered. It is worked out in another process."""

from dataclasses import replace

from eastwind.calculator import offers
from eastwind.calculator.entry import Entry
from eastwind.calculator.wording import term
from eastwind.game.score import Situation
from eastwind.i18n import EastwindError, t
from eastwind.positions import notation
from eastwind.positions.address import offer_marks, read_address, write_address, write_fields
from eastwind.positions.assumptions import assumptions
from eastwind.positions.checks import rounds_of
from eastwind.positions.fields import field_of, side_names
from eastwind.positions.history import history_of
from eastwind.positions.position import Declared, Position, Thrown, UnfinishedPosition
from eastwind.rules import RuleSet
from eastwind.server.analysis.schemas import EnteredPosition, Piece, PlayerFields, PositionOffers
from eastwind.server.calculator.schemas import EnteredMeld
from eastwind.server.presets.schemas import ChosenRules
from eastwind.server.results.presenters import deal_name
from eastwind.tiles import WINDS, Tile, Wind, sort_tiles


def entered_position(address: str) -> EnteredPosition:
    position = read_address(address)
    assumed: list[str] = []
    fault = None
    try:
        assumed = assumptions(position, history_of(position))
    except EastwindError as error:
        fault = error
    return EnteredPosition(
        position=write_address(position),
        rules=chosen_rules(position.rules),
        texts=write_fields(position),
        pieces=_pieces(position),
        offers=_offers(position),
        is_unfinished=isinstance(fault, UnfinishedPosition),
        fault=str(fault) if fault else None,
        assumed=assumed,
    )


def chosen_rules(rules: RuleSet) -> ChosenRules:
    return ChosenRules(preset=rules.name, changes=dict(rules.changes))


def _pieces(position: Position) -> dict[str, list[Piece]]:
    variant, offer, sides = position.variant, position.offer, side_names(position.variant)

    def of_tiles(tiles: tuple[Tile, ...]) -> list[Piece]:
        return [Piece(text=tile, tiles=[tile]) for tile in tiles]

    def of_discard(thrown: Thrown, *more: str) -> Piece:
        marks = [*notation.marks_of(thrown, sides), *more]
        return Piece(text=thrown.tile or notation.UNKNOWN, marks=marks, tiles=[thrown.tile])

    def of_meld(meld: Declared) -> Piece:
        text, marks = notation.bare_meld(meld), notation.details_of(meld, sides)
        return Piece(text=text, marks=marks, tiles=list(meld.tiles or [None] * 4), kind=meld.kind)

    pieces = {
        "dora": of_tiles(position.indicators),
        "offer": [of_discard(offer.thrown, *offer_marks(offer))] if offer else [],
    }
    for place, player in enumerate(position.players):
        pieces[field_of(variant, "river", place)] = list(map(of_discard, player.river))
        pieces[field_of(variant, "melds", place)] = list(map(of_meld, player.melds))
        pieces[field_of(variant, "flowers", place)] = of_tiles(player.flowers)
        pieces[field_of(variant, "norths", place)] = [
            Piece(text=Tile.NORTH, marks=notation.north_details(after), tiles=[Tile.NORTH])
            for after in player.norths
        ]
    apart = len(position.tiles) - bool(position.drawn)
    loose = (*sort_tiles(position.tiles[:apart]), *position.tiles[apart:])
    pieces["hand"] = of_tiles(loose) + pieces["hand"]
    return pieces


def _offers(position: Position) -> PositionOffers:
    variant, count = position.variant, len(position.players)
    # To the calculator this is one hand with room to spare, which holds every tile in sight.
    situation = Situation(False, Wind.EAST, Wind.EAST)
    in_sight = Entry(position.seen, (), situation, len(position.seen) + variant.layout.hand_size)
    standing = replace(position, scores=None).standing  # There may be too few of them so far.
    return PositionOffers(
        hand_size=variant.layout.hand_size,
        players=[
            PlayerFields(
                side=side,
                name=t(f"position.side.{side}"),
                river=field_of(variant, "river", place),
                melds=field_of(variant, "melds", place),
                flowers=field_of(variant, "flowers", place),
                norths=field_of(variant, "norths", place),
            )
            for place, side in enumerate(side_names(variant))
        ],
        box=list(variant.tile_set),
        tiles=list(offers.left_in_set(in_sight, variant)),
        meld_kinds=[(kind, term(variant, f"meld.{kind}")) for kind in offers.meld_kinds(variant)],
        melds=[
            EnteredMeld(kind=meld.kind, tiles=list(meld.tiles))
            for meld in offers.melds_on_offer(in_sight, variant)
        ],
        rounds=[
            (notation.write_round(deal, count), deal_name(replace(standing, deal=deal)))
            for deal in rounds_of(variant)
        ],
        winds=list(WINDS[:count]),
        starting_score=variant.opening_standing().scores[0],
        has_riichi=variant.has_riichi,
        declares_ready=variant.declares_ready,
        has_repeats=variant.has_riichi or variant.has_dealer_streak,
        has_kita=variant.has_kita,
        has_dora=variant.has_dora,
    )
