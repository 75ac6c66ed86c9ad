"""What each kind of explanation claims, worked out again from the position and the figures."""

from dataclasses import asdict
from functools import cached_property
from itertools import combinations, product

from eastwind.analysis.aims import honour_codes
from eastwind.analysis.danger import danger
from eastwind.analysis.nearest import nearest_patterns
from eastwind.analysis.unseen import unseen_by
from eastwind.bots.hard.placement import placement_value
from eastwind.coach.needs import large_patterns
from eastwind.coach.reasons.explanation import Kind
from eastwind.game.action import CALLS, OWN_KANS, PASS, ActionKind
from eastwind.game.events import Discarded, Drew, Melded, SetAside
from eastwind.game.match import Ending, Outcome, Win
from eastwind.game.moves import meld_made_by
from eastwind.game.score import Score
from eastwind.shapes import ThirteenOrphans
from eastwind.tiles import KINDS, parse_tiles

FAR = 99


class Left:
    """The hand that a move leaves, counted tile by tile."""

    def __init__(self, view, figures):
        self.unseen, self.action, self.tile = unseen_by(view), figures.action, figures.discard
        self.risk = figures.risk
        self.__dict__.update(asdict(figures.forecast))
        self.is_meld = self.action.kind in CALLS | OWN_KANS
        self.is_riichi = self.action.kind is ActionKind.RIICHI
        melds = [Melded(view.seat, meld_made_by(view, self.action))] if self.is_meld else []
        self.melded = self.view = view.after(*melds)
        if self.tile:
            self.view = self.melded.after(Discarded(view.seat, self.tile, False, self.is_riichi))
        self.is_kita = self.action.kind is ActionKind.KITA
        if self.is_kita:
            self.view = view.after(SetAside(view.seat, self.action.tile))
        self.holding = self.view.holding
        self.shanten = self.holding.shanten()

    def improving(self, holding):
        return [
            tile
            for tile in KINDS
            if self.unseen[tile.kind] and len(holding.alike(tile)) < 4
            if _live_shanten(holding.plus(tile), self.unseen) < holding.shanten()
        ]

    @cached_property
    def useful(self):
        return self.unseen.copies(self.improving(self.holding))

    def wins(self, view, ways=(False, True)):
        return unseen_by(view).copies(
            tile
            for tile in view.holding.waits()
            if any(isinstance(view.variant.score_if_won(view, tile, way), Score) for way in ways)
        )

    @property
    def winning(self):
        return self.wins(self.view)

    @property
    def is_furiten(self):
        return bool(self.view.variant.ron_restriction(self.view))

    @property
    def by_ron(self):
        return 0 if self.is_furiten else self.wins(self.view, [False])

    def scores(self):
        found = [
            self.view.variant.score_if_won(self.view, tile, False)
            for tile in self.holding.waits()
            if self.unseen[tile.kind]
        ]
        return [score for score in found if isinstance(score, Score)]

    def threw_a_lone_tile(self):
        return not set(_near(self.tile)) & {tile.plain for tile in self.holding.tiles}

    def codes_on(self, tiles=KINDS):
        return [{p.code for p in s.parts} for s in self.scores() if s.winning_tile in tiles]

    def ways(self, pattern, at_best=False):
        every = nearest_patterns(
            self.melded if at_best and self.is_meld else self.view, self.unseen
        )
        found = [near for near in every if near.part.code == pattern.code]
        found = [near for near in found if near.distance <= 1 or not self.view.me.riichi]
        return [near for near in found if near.distance == found[0].distance]

    def to(self, pattern, at_best=False):
        return min((near.distance for near in self.ways(pattern, at_best)), default=FAR)

    def helping(self, pattern):
        kinds = 0
        for near in self.ways(pattern):
            kinds |= near.aim.useful(self.holding.tile_counts.copy())
        return self.unseen.among(kinds)

    @property
    def dora(self):
        named = self.view.variant.bonus_tiles(self.view.public.indicators)
        return sum(named.count(tile.plain) + tile.is_red for tile in self.holding.all_tiles)

    def steps(self):
        """Each useful draw's copies, with the views that a discard which keeps its gain leaves."""
        for tile in self.improving(self.holding):
            drawn = self.view.after(Drew(self.view.seat, tile))
            keeping = [t for t in set(drawn.holding.tiles) if _keeps(drawn.holding, t)]
            yield self.unseen[tile.kind], [drawn.after(Discarded(drawn.seat, t)) for t in keeping]

    def good_draws(self):
        return sum(copies for copies, views in self.steps() if any(map(self.wins, views)))

    def widths_ahead(self):
        """The mean of the useful tiles one step on, and of the waits that can win."""
        steps = list(self.steps())
        return [
            round(sum(copies * max(map(width, views)) for copies, views in steps) / draws)
            for width, draws in ((_useful, self.useful), (self.wins, self.good_draws() or 1))
        ]


def _live_shanten(holding, unseen):
    """Thirteen Orphans counts only while each of its kinds is held or to be had."""
    orphans = parse_tiles("19m19p19s1234567z")
    if holding.melds or all(tile in holding.tiles or unseen[tile.kind] for tile in orphans):
        return holding.shanten()
    shapes = [it for it in holding.shapes.allowed if not isinstance(it, ThirteenOrphans)]
    return min(shape.shanten(holding.tile_counts) for shape in shapes)


def _useful(view):
    unseen, holding = unseen_by(view), view.holding
    nearer = (tile for tile in KINDS if unseen[tile.kind] and holding.useful() >> tile.kind & 1)
    return unseen.copies(
        tile for tile in nearer if _live_shanten(holding.plus(tile), unseen) < holding.shanten()
    )


def _keeps(holding, tile):
    return holding.without(tile).shanten() == holding.shanten()


def _near(tile):
    reach = 0 if tile.is_honour else 2
    return [t for t in KINDS if t.suit == tile.suit and abs(t.rank - tile.rank) <= reach]


def _sets_in(tiles):
    """The most that they hold at once."""
    tiles = sorted(tile.kind for tile in tiles)
    for first, second, third in combinations(tiles, 3):
        is_run = first < 27 and first % 9 < 7 and (second, third) == (first + 1, first + 2)
        if is_run or first == third:
            yield first, second, third


def _most_sets(tiles):
    def without(kinds):
        rest = [tile.plain for tile in tiles]
        for kind in kinds:
            rest.remove(KINDS[kind])
        return rest

    return max((1 + _most_sets(without(kinds)) for kinds in set(_sets_in(tiles))), default=0)


def _pairs(holding):
    return {tile for tile in KINDS if len(holding.alike(tile)) == 2}


def _is_alone(tile, holding):
    return not set(_near(tile)) & {one.plain for one in holding.without(tile).tiles}


def _final_place_on_winning(view):
    source = None if view.my_turn else view.public.turn
    win = Win(view.seat, source, view.variant.score_win(view).base)
    settled = view.variant.settle(view.public.standing, Outcome(Ending.WIN, (win,)))
    placings = view.variant.conclude(settled.standing).placings
    return settled.game_over and next(one.place for one in placings if one.seat == view.seat)


def _a_win_catches_up(left):
    view, standing = left.view, left.view.public.standing
    waits = [tile for tile in left.holding.waits() if left.unseen[tile.kind]]
    for tile, source in product(waits, [None, *standing.after(view.seat)]):
        score = view.variant.score_if_won(view, tile, source is None)
        if isinstance(score, Score):
            outcome = Outcome(Ending.WIN, (Win(view.seat, source, score.base),))
            scores = view.variant.settle(standing, outcome).standing.scores
            if any(scores[view.seat] >= scores[seat] for seat in standing.after(view.seat)):
                return True
    return False


def claims(view, why):
    """For each kind, whether all that its sentence says is so. `a` is the move, `b` the other."""
    a, b, cause = Left(view, why.move), Left(view, why.other), why.cause
    own, other, pattern, tiles = cause.own, cause.other, cause.pattern, cause.tiles
    variant, public, unseen, now = view.variant, view.public, a.unseen, view.holding.shanten()
    gaps = [public.standing.scores[view.seat] - score for score in public.standing.scores]
    del gaps[view.seat]
    lead = min((gap for gap in gaps if gap >= 0), default=0)
    lag = min((-gap for gap in gaps if gap < 0), default=0)
    likelier, safer = a.win >= b.win + 0.01, a.risk < b.risk
    richer, careful = a.win_points > b.win_points, a.deal_in < b.deal_in
    needs = variant.minimum > 0 or (variant.needs_yaku and not a.holding.is_closed)
    skips, opens = a.action == PASS and b.is_meld, a.holding.is_closed > b.holding.is_closed
    same_waits = a.holding.waits() == b.holding.waits()
    declares, is_quiet = same_waits and a.is_riichi, same_waits and b.is_riichi
    scoring = [tile for tile, _ in honour_codes(view)]
    folds = a.win < 0.05 and cause.threat
    turns = public.tiles_left / variant.layout.players

    def nearer():
        return own == a.to(pattern) < b.to(pattern, True) == other

    def kept():
        return own == a.to(pattern) and b.to(pattern, True) == FAR

    def wider():
        is_level = a.to(pattern) == b.to(pattern)
        return is_level and own == a.helping(pattern) > b.helping(pattern) == other

    def ahead():
        counts = zip(a.widths_ahead(), b.widths_ahead(), strict=True)
        return a.shanten == b.shanten and own > other and (own, other) in counts

    def distance_before():
        every = nearest_patterns(view, unseen)
        return next(near.distance for near in every if near.part.code == pattern.code)

    def has_no_yaku():
        return not any(
            near.distance <= b.melded.holding.shanten() + 1
            and not near.aim.named(b.melded.holding.tile_counts)
            for near in nearest_patterns(b.melded, unseen)
        )

    def faster_too():
        return not own or own == a.shanten < b.shanten

    def completing_runs():
        """The tiles that would make a run of the discard and one tile that is kept."""
        return {
            third
            for kept, third in product(a.holding.tiles, KINDS)
            if kept.plain is not a.tile.plain and any(_sets_in([a.tile, kept, third]))
        }

    def is_outer(tile, than):
        return tile.is_honour or abs(tile.rank - 5) > abs(than.rank - 5)

    def triplet_value(tile):
        codes = (code for one, code in honour_codes(view) if one is tile)
        return sum(variant.patterns[code].open_value for code in codes)

    def company(tile):
        return unseen.copies(_near(tile))

    return {
        Kind.READY: lambda: (
            not a.shanten
            and own == a.winning > 0
            and other == b.shanten > 0
            and unseen.copies(tiles) == (0 if a.by_ron else own)
        ),
        Kind.NEARER: lambda: 0 < own == a.shanten < b.shanten == other,
        Kind.WIDER: lambda: a.shanten == b.shanten and own == a.useful > b.useful == other,
        Kind.A_LITTLE_WIDER: lambda: a.shanten == b.shanten and own == a.useful > b.useful == other,
        Kind.MORE_WAITS: lambda: (
            own > other and (own, other) in ((a.winning, b.winning), (a.by_ron, b.by_ron))
        ),
        Kind.OUTER_WAIT: lambda: likelier and a.by_ron and set(tiles) <= set(a.holding.waits()),
        Kind.DEAD_WAIT: lambda: tiles == b.holding.waits() != () and not unseen.copies(tiles),
        Kind.THIN_WAIT: lambda: a.shanten == 1 and other == b.winning and 0 < other <= 2,
        Kind.WHOLE_WAIT: lambda: (
            a.by_ron == a.useful > 0
            and set(tiles) < set(b.holding.waits())
            and not b.codes_on(tiles)
        ),
        Kind.FURITEN: lambda: not b.shanten and b.is_furiten and (a.shanten or a.by_ron),
        Kind.CANNOT_WIN: lambda: not b.shanten and not b.winning and (a.shanten or a.winning),
        Kind.SELF_DRAW_ONLY: lambda: b.winning and not b.by_ron and not b.is_furiten,
        Kind.MORE_GOOD_DRAWS: lambda: needs and own == a.good_draws() > b.good_draws() == other,
        Kind.BETTER_WAITS_AHEAD: lambda: a.shanten == 1 and ahead(),
        Kind.WIDER_AHEAD: lambda: a.shanten > 1 and ahead(),
        Kind.STEP_BACK: lambda: (
            likelier and a.shanten > b.shanten and own == a.useful > b.useful == other
        ),
        Kind.ROOM_TO_GROW: lambda: (
            richer and a.shanten > b.shanten and own == a.useful > b.useful == other
        ),
        Kind.FLOATER: lambda: (
            (likelier or richer) and a.threw_a_lone_tile() and not b.threw_a_lone_tile()
        ),
        Kind.TWO_SIDED: lambda: (
            likelier
            and (tiles[0].suit, tiles[0].rank + 1) == (tiles[1].suit, tiles[1].rank)
            and 2 <= tiles[0].rank <= 7
            and all(map(a.holding.alike, tiles))
            and not all(map(b.holding.alike, tiles))
            and all(unseen[kind] for kind in (tiles[0].kind - 1, tiles[1].kind + 1))
        ),
        Kind.KEEPS_SET: lambda: (
            any(_sets_in(tiles))
            and own == triplet_value(b.tile)
            and (not pattern or a.to(pattern) == distance_before())
            and b.tile.plain in tiles
            and all(len(a.holding.alike(tile)) >= tiles.count(tile) for tile in tiles)
            and _most_sets(a.holding.tiles) > _most_sets(b.holding.tiles)
        ),
        Kind.ONLY_PAIR: lambda: _pairs(a.holding) == set(tiles) and not _pairs(b.holding),
        Kind.DEAD_SHAPE: lambda: (
            completing_runs() == set(tiles) and own == unseen.copies(tiles) < 2
        ),
        Kind.BETTER_SINGLE: lambda: (
            a.to(pattern) == b.to(pattern)
            and (own, other) == (unseen[b.tile.kind], unseen[a.tile.kind])
            and (own > other or is_outer(b.tile, than=a.tile))
        ),
        Kind.LOOSER: lambda: (
            now == a.shanten == b.shanten and own == company(a.tile) < company(b.tile) == other
        ),
        Kind.VALUE_HONOUR: lambda: (
            tiles == (b.tile,)
            and b.tile in scoring
            and (own, other) == (triplet_value(b.tile), triplet_value(a.tile))
            and own > other
            and unseen[b.tile.kind] >= 2
        ),
        Kind.VALUE_PAIR: lambda: (
            tiles[0] in scoring
            and len(a.holding.alike(tiles[0])) == 2 > len(b.holding.alike(tiles[0]))
            and unseen[tiles[0].kind]
        ),
        Kind.WINS_MORE: lambda: likelier,
        Kind.NEEDED_NEARER: lambda: needs and nearer(),
        Kind.NEEDED_KEPT: lambda: needs and kept(),
        Kind.NEEDED_WIDER: lambda: needs and wider(),
        Kind.SECOND_WAY: lambda: needs and own == a.to(pattern) < b.to(pattern, True),
        Kind.BETTER_PATTERN: lambda: (
            needs
            and likelier
            and own == a.to(pattern) <= other
            and other == b.to(cause.other_pattern) < a.to(cause.other_pattern)
        ),
        Kind.LIKELIER_NEARER: lambda: likelier and nearer(),
        Kind.LIKELIER_KEPT: lambda: likelier and kept(),
        Kind.RICHER_NEARER: lambda: richer and nearer(),
        Kind.RICHER_KEPT: lambda: richer and kept(),
        Kind.PATTERN_WIDER: wider,
        Kind.ON_THE_WAY: lambda: (
            own == a.to(pattern) < b.to(pattern, True)
            and not any(near.aim.allowed >> t.kind & 1 for near in a.ways(pattern) for t in tiles)
        ),
        Kind.DORA: lambda: (
            own == a.dora > b.dora == other
            and a.holding.all_tiles.count(tiles[0]) > b.holding.all_tiles.count(tiles[0])
        ),
        Kind.DORA_AHEAD: lambda: (
            own == a.shanten
            and tiles[0].plain in set(a.improving(a.holding)) - set(b.improving(b.holding))
            and (tiles[0].is_red or tiles[0] in variant.bonus_tiles(public.indicators))
        ),
        Kind.DORA_IN_SHAPE: lambda: (
            (tiles[0].is_red or tiles[0] in variant.bonus_tiles(public.indicators))
            and _is_alone(tiles[0], b.holding) > _is_alone(tiles[0], a.holding)
        ),
        Kind.NEXT_TO_DORA: lambda: (
            richer
            and tiles[0] in variant.bonus_tiles(public.indicators)
            and tiles[0] in set(_near(b.tile)) - {b.tile.plain, *_near(a.tile)}
        ),
        Kind.RICHER_WAIT: lambda: (
            richer
            and [pattern.code in codes for codes in a.codes_on(tiles)] == [True] * len(tiles)
            and not any(pattern.code in codes for codes in b.codes_on())
        ),
        Kind.STAYS_CLOSED: lambda: opens and richer and variant.has_riichi,
        Kind.STAYS_CONCEALED: lambda: opens and richer and "concealed_hand" in variant.patterns,
        Kind.WORTH_MORE: lambda: richer,
        Kind.RIICHI_FOR_YAKU: lambda: (
            declares and own == a.by_ron > b.by_ron == other and (other or likelier)
        ),
        Kind.RIICHI_FOR_VALUE: lambda: declares and richer and (own, other) == (a.by_ron, b.by_ron),
        Kind.QUIET_WINS_MORE: lambda: (
            b.is_riichi > a.is_riichi and likelier and a.by_ron == unseen.copies(tiles) > 0
        ),
        Kind.QUIET_ENOUGH: lambda: (
            is_quiet
            and likelier
            and a.by_ron == a.useful
            and own == min(score.points for score in a.scores())
        ),
        Kind.QUIET_TO_IMPROVE: lambda: (
            is_quiet and likelier and (a.useful <= 4 or a.is_furiten) and other == a.is_furiten
        ),
        Kind.QUIET_TO_FOLD: lambda: is_quiet and careful,
        Kind.QUIET_SAVES_STAKE: lambda: (
            is_quiet and variant.has_riichi and a.stake_points > b.stake_points
        ),
        Kind.CALL_FOR_YAKU: lambda: (
            a.is_meld
            and (own, other) == (a.shanten, b.shanten)
            and (own <= other or likelier)
            and not a.ways(pattern)[0].aim.named(a.holding.tile_counts)
        ),
        Kind.CALL_FOR_PATTERN: lambda: a.is_meld and likelier and own == a.to(pattern),
        Kind.SCORING_TRIPLET: lambda: (
            a.holding.melds[-1].tiles == tiles * 3 and 0 < own <= scoring.count(tiles[0])
        ),
        Kind.CALL_NO_NEARER: lambda: skips and own == now <= b.melded.holding.shanten(),
        Kind.CALL_NO_YAKU: lambda: skips and opens and likelier and has_no_yaku(),
        Kind.CALL_WITHOUT_YAKU: lambda: skips and opens and variant.needs_yaku and has_no_yaku(),
        Kind.CALL_OPENS: lambda: (
            skips
            and opens
            and (
                not any(b.holding.all_tiles.count(tile) >= 3 for tile in scoring)
                if variant.has_riichi
                else own == large_patterns(b.melded)[0].distance
            )
        ),
        Kind.CALL_NO_PATTERN: lambda: skips and likelier and variant.minimum,
        Kind.CALL_BESIDE_PATTERN: lambda: (
            needs and b.is_meld and own == a.to(pattern) == b.to(pattern, True)
        ),
        Kind.CALL_LOSES_RIICHI: lambda: opens and likelier and variant.has_riichi,
        Kind.CALL_LOSES_CONCEALED: lambda: (
            opens
            and likelier
            and b.melded.holding.shanten() >= a.shanten
            and "concealed_hand" in variant.patterns
        ),
        Kind.CALL_HELD_ALREADY: lambda: (
            skips and all(map(view.holding.alike, tiles)) and b.shanten >= a.shanten
        ),
        Kind.CALL_NARROWS: lambda: (
            likelier and b.is_meld and b.shanten < a.shanten and own == a.useful > b.useful == other
        ),
        Kind.CALL_TOO_EARLY: lambda: (
            skips and opens and richer and own == large_patterns(b.view)[0].distance
        ),
        Kind.CALL_TOO_FAR: lambda: (
            skips and likelier and variant.minimum and own == large_patterns(b.melded)[0].distance
        ),
        Kind.CALL_FOR_NOTHING: lambda: skips and b.win < 0.01,
        Kind.CALL_TOO_LATE: lambda: skips and own == b.shanten + 1 and turns <= 3 * own,
        Kind.CALL_TOO_SMALL: lambda: (
            skips
            and public.standing.deal >= variant.deals - 1
            and own == lag > placement_value(variant, public.standing, view.seat).usual_win
            and b.win < 0.01
        ),
        Kind.FREE_KAN: lambda: a.is_meld and not a.tile and a.shanten <= b.shanten,
        Kind.KAN_FEEDS_DORA: lambda: b.is_meld and not b.tile and variant.has_dora and cause.threat,
        Kind.FREE_KITA: lambda: a.is_kita and a.shanten <= b.shanten,
        Kind.KITA_FOR_VALUE: lambda: a.is_kita and richer,
        Kind.KITA_SETS_BACK: lambda: b.is_kita and a.shanten < b.shanten,
        Kind.KITA_EXPOSES: lambda: b.is_kita and a.tile and safer,
        Kind.FOLD: lambda: folds and own == now > 0,
        Kind.FOLD_READY: lambda: folds and safer and not b.shanten and a.shanten,
        Kind.FOLD_HOPELESS: lambda: folds and b.win < 0.1,
        Kind.FOLD_AT_THE_END: lambda: folds and now > 0 and turns < 1,
        Kind.FOLD_BY_SKIPPING: lambda: folds and skips and careful,
        Kind.HOPELESS: lambda: own == now + 1 and turns <= 3 * own and max(a.win, b.win) < 0.01,
        Kind.OUT_OF_REACH: lambda: needs and turns <= 3 * own and max(a.win, b.win) < 0.01,
        Kind.SIT_ON_LEAD: lambda: not lag and own == lead > 0 and a.win < 0.01,
        Kind.BIG_HAND: lambda: (
            b.tile.is_honour
            and sum(
                m.tiles[0].is_honour for m in public.players[cause.threat.seat].melds if m.tiles
            )
            >= 2
            and bool(pattern) == (unseen[b.tile.kind] >= 2)
        ),
        Kind.SAFER_AGAINST: lambda: safer and a.tile and cause.threat and faster_too(),
        Kind.SAFER: lambda: safer and a.tile and b.risk >= 0.01 and faster_too(),
        Kind.CALL_EXPOSES: lambda: safer and b.tile and skips,
        Kind.KEEPS_SAFE_TILE: lambda: (
            careful
            and tiles == (b.tile,)
            and (
                b.risk <= a.risk or danger(b.tile.kind, 0, unseen) < danger(a.tile.kind, 0, unseen)
            )
        ),
        Kind.SHEDS_DORA: lambda: (
            careful
            and a.tile.plain in variant.bonus_tiles(public.indicators)
            and not set(_near(a.tile)) & {tile.plain for tile in a.holding.tiles}
            and not any(player.riichi for player in public.players)
        ),
        Kind.SAFER_LATER: lambda: careful,
        Kind.PUSH_READY: lambda: cause.threat and likelier and a.winning and a.risk > b.risk,
        Kind.PUSH: lambda: cause.threat and likelier and own == a.shanten > 0 and a.risk > b.risk,
        Kind.STAYS_IN: lambda: (
            cause.threat.riichi and own == a.shanten < b.shanten and a.risk < 0.03
        ),
        Kind.NO_NEED_TO_FOLD: lambda: cause.threat and b.risk < a.risk < 0.03 and b.win < 0.05,
        Kind.PLACE_GAP: lambda: own == lag > 0 and why.split.placing > 0,
        Kind.SLOWER: lambda: a.win < b.win,
        Kind.RISKIER: lambda: a.risk > b.risk,
        Kind.READY_PAYMENT: lambda: a.ready > b.ready and a.draw_points > b.draw_points,
        Kind.PLACE_SAFETY: lambda: own == lead > 0 and careful,
        Kind.PLACE_LAST: lambda: own == lag and max(gaps) < 0 and a.win >= 0.01 and a.risk > b.risk,
        Kind.WIN_IS_NO_USE: lambda: own == lag and b.winning and not _a_win_catches_up(b),
        Kind.READY_FOR_LITTLE: lambda: (
            b.winning and all(s.points <= own for s in b.scores()) and a.win_points > own
        ),
        Kind.PLACE_SIZE: lambda: (
            own == lag > 0 and (a.to(pattern) < b.to(pattern, True) if pattern else richer)
        ),
        Kind.PLACE_SPEED_AHEAD: lambda: own == lead > 0 and likelier,
        Kind.PLACE_SPEED_BEHIND: lambda: own == lag > 0 and likelier,
        Kind.TAKE_WIN: lambda: a.action.kind is ActionKind.WIN,
        Kind.WIN_ENDS_GAME: lambda: (
            b.action.kind is ActionKind.WIN and own == _final_place_on_winning(view) > 1
        ),
        Kind.WIN_TOO_SMALL: lambda: (
            b.action.kind is ActionKind.WIN and richer and (not pattern or a.to(pattern) == 2)
        ),
        Kind.NEW_DEAL: lambda: a.action.kind is ActionKind.ABORT,
        Kind.PLAY_ON: lambda: b.action.kind is ActionKind.ABORT,
        Kind.LONE_TILE: lambda: own == now == a.shanten and a.threw_a_lone_tile(),
        Kind.OFF_PATTERN: lambda: own == a.to(pattern) == distance_before(),
        Kind.SPARE_TILE: lambda: own == now == a.shanten and other == a.useful,
        Kind.EQUAL: lambda: why.is_close,
        Kind.NO_ONE_CAUSE: lambda: a.value > b.value,
    }
