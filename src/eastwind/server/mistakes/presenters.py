"""Adds up a player's reviews by topic, in another process."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, get_args

from pydantic_core import to_json

from eastwind.bots.hard.placement import placement_value
from eastwind.coach.review.mistakes import Topic
from eastwind.coach.review.report import HandReport
from eastwind.i18n import t
from eastwind.rules.ruleset import game_of
from eastwind.server.mistakes.schemas import MistakeCosts, TopicCost
from eastwind.server.mistakes.trends import LEAST_GAMES, GameLoss, per_hand, trend_of
from eastwind.server.reviews.store import UnreadHand
from eastwind.server.tables.stored_table import StoredTable


class Tally(NamedTuple):
    """Of one game."""

    hands: int
    """Those in which the player decided something."""
    mistakes: Counter[Topic]
    losses: dict[Topic, float]
    """In usual wins."""


Tallies = dict[str, Tally]
"""For each game whose review is whole."""


def mistake_costs(player: str, tables: Sequence[StoredTable], tallies: Tallies) -> str:
    """A list of `MistakeCosts` in JSON. `tables` has the newest first."""
    kinds = defaultdict[str, list[StoredTable]](list)
    for table in tables:
        if not (table.room and table.seat_of(player) in table.room.uncounted):
            kinds[game_of(table.rules.name)].append(table)
    return to_json([_of_a_kind(kind, own, tallies) for kind, own in kinds.items()]).decode()


def tally(hands: Sequence[UnreadHand]) -> Tallies:
    games = defaultdict[tuple[str, int], dict[int, HandReport | None]](dict)
    for stored in hands:
        games[stored.game_id, stored.hands][stored.hand] = stored.read().report
    return {
        game_id: _tally([report for report in done.values() if report and report.marks])
        for (game_id, count), done in games.items()
        if len(done) == count
    }


def _tally(reports: Sequence[HandReport]) -> Tally:
    lost = defaultdict(list)
    for mark in (mark for report in reports for mark in report.marks):
        if mark.topic:
            lost[mark.topic].append(mark.loss)
    mistakes = Counter({topic: len(each) for topic, each in lost.items()})
    return Tally(len(reports), mistakes, {topic: sum(each) for topic, each in lost.items()})


def _of_a_kind(kind: str, tables: Sequence[StoredTable], tallies: Tallies) -> MistakeCosts:
    """A review counts in usual wins, so games under other house rules take the newest's scale."""
    variant = tables[0].rules.variant
    usual_win = placement_value(variant, variant.opening_standing(), 0).usual_win
    reviewed = [table for table in reversed(tables) if (it := tallies.get(table.id)) and it.hands]
    games = [tallies[table.id] for table in reviewed]
    topics = [topic for topic in get_args(Topic) if topic != "riichi" or variant.has_riichi]
    costs = [_of_a_topic(topic, games, usual_win) for topic in topics if games]
    return MistakeCosts(
        game=t(f"preset.{kind}"),
        paid_in=variant.paid_in,
        reviewed=[table.created for table in reviewed],
        least_for_trend=2 * LEAST_GAMES,
        topics=sorted(costs, key=lambda each: -each.cost),
        unreviewed=[table.id for table in tables if table.id not in tallies],
    )


def _of_a_topic(topic: Topic, games: Sequence[Tally], usual_win: float) -> TopicCost:
    losses = [GameLoss(usual_win * game.losses.get(topic, 0), game.hands) for game in games]
    return TopicCost(
        topic=topic,
        mistakes=sum(game.mistakes[topic] for game in games),
        cost=per_hand(losses),
        by_game=[per_hand([game]) for game in losses],
        trend=trend_of(losses),
    )
