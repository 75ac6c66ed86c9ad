"""An explanation as a sentence, and its figures as tables."""

from dataclasses import asdict, astuple

from eastwind.coach.reasons.blocks import neighbours
from eastwind.coach.reasons.endings import deals_left, place_of
from eastwind.coach.reasons.explanation import GIVING_UP, Cause, Explanation, Figures, Kind, Threat
from eastwind.coach.reasons.margins import WORTH_RATIO, is_safer
from eastwind.coach.reasons.move import A_CHANCE
from eastwind.coach.safety import shows_a_flush
from eastwind.coach.sentence import Grid, for_family, side_of
from eastwind.coach.terms import call_name
from eastwind.game.action import CALLS, OWN_KANS, ActionKind
from eastwind.game.moves import meld_made_by
from eastwind.game.view import SeatView
from eastwind.i18n import most_particular, namespace, t
from eastwind.tiles import Tile, inline

SURE = 0.9


def in_words(view: SeatView, why: Explanation) -> str:
    reason = _cause(view, why, why.cause, _key(view, why))
    for cause in filter(None, (why.second, why.price)):
        second = _cause(view, why, cause, _second_key(why, cause))
        reason = t("explanation.with_second", reason=reason, second=second)
    if not why.gap:
        return reason
    is_tipped = why.split.placing >= sum(astuple(why.split))
    return t(
        f"explanation.score.{'ahead' if why.gap > 0 else 'behind'}{'' if is_tipped else '.too'}",
        reason=reason,
        place=t(f"explanation.place.{place_of(view)}"),
        gap=_exactly(view, abs(why.gap)),
        hands=_spelled("hands", deals_left(view)),
    )


def _cause(view: SeatView, why: Explanation, cause: Cause, key: str) -> str:
    move, other = why.move, why.other
    return t(
        f"explanation.{key}",
        count=cause.own,
        other_count=cause.other,
        away=so_many_tiles(cause.own),
        other_away=so_many_tiles(cause.other),
        gap=_exactly(view, cause.own),
        pattern=cause.pattern.name if cause.pattern else "",
        other_pattern=cause.other_pattern.name if cause.other_pattern else "",
        tiles=inline(cause.tiles),
        threat=_threat(view, cause.threat) if cause.threat else "",
        player=player_name(view, cause.threat.seat) if cause.threat else "",
        needed=_needed(view),
        wall=so_many_tiles(view.public.tiles_left),
        place=t(
            f"explanation.place.{cause.own if cause.kind is Kind.WIN_ENDS_GAME else place_of(view)}"
        ),
        hands=_spelled("hands", deals_left(view)),
        margin=amount(view, abs(move.forecast.value - other.forecast.value)),
        move=name_of(view, move, other),
        other=name_of(view, other, move),
        **_figures(view, move),
        **{f"other_{name}": text for name, text in _figures(view, other).items()},
    )


def _key(view: SeatView, why: Explanation) -> str:
    """A kind may have a sentence for a special case."""
    cause, variant = why.cause, view.variant
    cases = {
        "empty": not view.public.tiles_left,
        "safer": cause.kind in GIVING_UP and is_safer(why.move, why.other),
        "ready": cause.kind is Kind.CALL_NO_NEARER and not cause.own,
        "closed": cause.kind is Kind.CALL_NO_NEARER
        and variant.has_riichi
        and view.holding.is_closed,
        "partly": cause.kind is Kind.RIICHI_FOR_YAKU and variant.has_riichi and cause.other > 0,
        "called": why.move.action.kind in CALLS,
        "narrow": cause.kind is Kind.PUSH and why.is_narrow and why.split.ready > 0,
        "red": cause.kind is Kind.DORA and cause.tiles[0].is_red,
        "nearer": cause.kind in (Kind.SAFER_AGAINST, Kind.SAFER) and cause.own > 0,
        "other_waits": cause.kind is Kind.QUIET_WINS_MORE
        and cause.threat is None
        and variant.has_riichi
        and why.move.discard != why.other.discard,
        "richer": cause.kind is Kind.FREE_KAN
        and cause.threat is None
        and why.move.forecast.win_points >= WORTH_RATIO * why.other.forecast.win_points > 0
        and why.part == "value",
        "slower": cause.kind is Kind.CALL_FOR_YAKU and cause.own > cause.other,
        "outside": cause.kind is Kind.ON_THE_WAY and bool(cause.tiles),
        "furiten": cause.kind is Kind.QUIET_TO_IMPROVE and variant.has_riichi and cause.other > 0,
        "scoring": cause.kind is Kind.KEEPS_SET and cause.own > 0,
        "drawn": cause.kind is Kind.READY and bool(cause.tiles),
        "far": cause.kind is Kind.NEEDED_NEARER and cause.other >= cause.own + 3,
        "waits": cause.kind is Kind.DORA_AHEAD and not cause.own,
        "minimum": cause.kind is Kind.BETTER_WAITS_AHEAD and variant.minimum > 0,
        "honours": all(one and one.is_honour for one in (why.move.discard, why.other.discard)),
        "both": cause.kind is Kind.VALUE_HONOUR and cause.other > 0,
        "runs": cause.kind is Kind.LOOSER and cause.own > 0 and _only_one_runs(view, why),
        "none": cause.kind is Kind.DEAD_SHAPE and not cause.own,
        "outer": cause.kind is Kind.BETTER_SINGLE and cause.own == cause.other,
        "no_yaku": cause.kind is Kind.RIICHI_FOR_VALUE
        and variant.has_riichi
        and cause.own > cause.other == 0,
        # The hard player may have given that hand up, so its chance to win is not quoted.
        "given_up": why.other.forecast.win < A_CHANCE,
        "pattern": cause.pattern is not None,
        "threat": cause.threat is not None,
    }
    keys = (f"{cause.kind}.{case}" for case, holds in cases.items() if holds)
    key = next((key for key in keys if key in namespace("explanation")), cause.kind)
    return for_family(variant, key, "explanation")


def _only_one_runs(view: SeatView, why: Explanation) -> bool:
    """Sanma has no runs of characters."""
    tile, kept = why.move.discard, why.other.discard
    near = neighbours(kept) if kept and tile and tile.is_honour else []
    return sum(view.variant.kinds >> one.kind & 1 for one in near) >= 3


def _second_key(why: Explanation, cause: Cause) -> str:
    is_called = (
        cause.kind is Kind.DORA
        and why.move.action.kind in CALLS
        and cause.tiles[0] is why.move.action.tile
    )
    is_double = cause.kind is Kind.SCORING_TRIPLET and cause.own > 1
    is_named = cause.kind is Kind.RISKIER and cause.threat
    case = ".called" if is_called else ".double" if is_double else ".threat" if is_named else ""
    return f"second.{cause.kind}{case}"


def _t(view: SeatView, key: str, **params: object) -> str:
    return t(f"explanation.{for_family(view.variant, key, 'explanation')}", **params)


def _figures(view: SeatView, move: Figures) -> dict[str, str]:
    forecast = move.forecast
    return {
        "tile": _tile(move.offered),
        "risk": risk(move.risk),
        "win": chance(forecast.win)
        if move.action.kind is ActionKind.WIN
        else _at_most(forecast.win),
        "worth": amount(view, forecast.win_points),
        "deal_in": chance(max(forecast.deal_in, move.risk)),
        "ready": chance(forecast.ready),
    }


def name_of(view: SeatView, move: Figures, beside: Figures) -> str:
    """A move inside a sentence. A set's tiles are given only beside another set."""
    action, melds = move.action, CALLS | OWN_KANS
    is_twin = beside.action.kind is ActionKind.RIICHI and beside.discard is move.discard
    if action.kind is ActionKind.DISCARD and is_twin:
        return _t(view, "move.quiet")
    if action.kind not in melds:
        return _t(view, f"move.{action.kind}", tile=_tile(move.offered))
    call, tiles = call_name(view.variant, action.kind), inline(meld_made_by(view, action).tiles)
    key = "call_of" if beside.action.kind in melds else "call"
    return t(f"explanation.move.{key}", call=call, tiles=tiles)


def details(view: SeatView, why: Explanation) -> list[Grid]:
    moves = why.move, why.other
    cells = [_figures(view, move) for move in moves]
    for cell, move in zip(cells, moves, strict=True):
        if not move.offered:
            cell["risk"] = t("explanation.details.none")
        if move.is_given_up:
            cell["win"] = t("explanation.details.given_up")
        if move.forecast.win < 0.005:
            cell["worth"] = t("explanation.details.none")
    rows = ["win", "worth", "risk", "deal_in"]
    if any(move.forecast.draw_points for move in moves):
        rows.append("ready")
    names = [name_of(view, *moves), name_of(view, *reversed(moves))]
    parts = asdict(why.split) | {"total": sum(asdict(why.split).values())}
    return [
        Grid(
            [t("explanation.details.after"), *names],
            [[t(f"explanation.details.{row}"), *(cell[row] for cell in cells)] for row in rows],
        ),
        Grid(
            [
                t("explanation.details.split", move=names[0]),
                t(
                    most_particular(
                        "explanation", f"details.{view.variant.paid_in}", view.variant.unit
                    )
                ),
            ],
            [[t(f"explanation.part.{part}"), _signed(size, parts)] for part, size in parts.items()],
        ),
    ]


def _signed(size: float, parts: dict[str, float]) -> str:
    """All parts are rounded to the same place: the third figure of the largest."""
    exponent = int(f"{max(map(abs, parts.values())):e}".partition("e")[2])
    places = min(3, max(0, 2 - exponent))
    return f"{size:+,.{places}f}" if round(size, places) else "0"


def amount(view: SeatView, value: float) -> str:
    """An estimate, in no more figures than it can bear."""
    rounded = float(f"{value:.2g}")
    return t(
        most_particular("review", view.variant.paid_in, view.variant.unit),
        figure=format(rounded, ",g"),
        count=rounded,
    )


def _exactly(view: SeatView, points: int) -> str:
    return t(most_particular("score", view.variant.paid_in, view.variant.unit), count=points)


def chance(value: float) -> str:
    return f"{value:.0%}" if value >= 0.01 else t("explanation.under", least="1%")


def _at_most(value: float) -> str:
    """The estimates run high for a ready hand, and only a win on offer is certain."""
    return chance(value) if value <= SURE else t("explanation.over", most=f"{SURE:.0%}")


def risk(value: float) -> str:
    if value < 0.001:
        return t("explanation.under", least="0.1%")
    return f"{value:.1%}" if value < 0.1 else f"{value:.0%}"


def _threat(view: SeatView, threat: Threat) -> str:
    declared = sum(
        view.public.players[seat].riichi for seat in view.public.standing.after(view.seat)
    )
    if threat.riichi and declared > 1:
        return _t(view, f"threat.riichi.{declared}")
    if threat.players > 1:
        return t(f"explanation.threat.late.{threat.players}")
    sign = "riichi" if threat.riichi else "melds" if threat.melds > 1 else "late"
    if sign == "melds" and threat.melds == view.variant.layout.sets:
        sign = "every_set"
    elif sign == "melds" and shows_a_flush(view, threat.seat):
        sign = "flush"
    player = player_name(view, threat.seat)
    return _t(view, f"threat.{sign}", player=player, count=threat.melds)


def player_name(view: SeatView, seat: int) -> str:
    variant, is_dealer = view.variant, seat == view.public.standing.dealer
    is_dearer = is_dealer and (variant.has_riichi or variant.has_dealer_streak)
    return t("explanation.dealer") if is_dearer else side_of(view, seat)


def _needed(view: SeatView) -> str:
    variant = view.variant
    if variant.minimum:
        return t(f"score.{variant.unit}", count=variant.minimum)
    return t("explanation.a_yaku")


def so_many_tiles(count: int) -> str:
    return _spelled("tiles", count)


def _spelled(key: str, count: int) -> str:
    own = f"{key}.{count}"
    return t(f"explanation.{own if own in namespace('explanation') else key}", count=count)


def _tile(tile: Tile | None) -> str:
    return inline([tile] if tile else [])
