"""What each kind of mistake costs a player, and when that is said to be changing."""

import asyncio
import json
from contextlib import closing
from dataclasses import asdict
from random import Random

import pytest

from eastwind import presets, ruleset
from eastwind.bots.hard import VERSION
from eastwind.bots.hard.placement import placement_value
from eastwind.coach.review.report import HandReport, Mark
from eastwind.server.db.database import Database
from eastwind.server.mistakes.presenters import mistake_costs, tally
from eastwind.server.mistakes.trends import GameLoss, trend_of
from eastwind.server.replays.store import AnalysisStore
from eastwind.server.reviews.store import ReviewedHand, ReviewStore, UnreadHand
from eastwind.server.tables.seating import seat_against_bots
from eastwind.server.tables.stored_table import StoredTable
from tests.support.client import Visitor
from tests.support.mistakes import own_game, reviewed
from tests.support.pseudo_locale import PSEUDO


def table(name, preset="riichi"):
    return StoredTable(name, 0, ruleset(preset), 1, seat_against_bots(4, "ann", 1, "easy"))


def hands(game_id, *each, of=None):
    """Each hand is given as the loss and the topic of each of its decisions."""
    for hand, decisions in enumerate(each):
        report = HandReport(hand, [Mark(0, 2, *mark) for mark in decisions], 0, None, None)
        body = json.dumps(asdict(ReviewedHand(0, 0, [], report)))
        yield UnreadHand(game_id, VERSION, hand, of or len(each), body)


def costs(tables, *games):
    tallies = tally([hand for game in games for hand in game])
    return json.loads(mistake_costs("ann", tables, tallies))


def test_only_the_reviews_of_a_players_own_seat_count(shared_server, shared_database):
    visitor = Visitor(shared_server, known=True)
    http, secret = visitor.http, visitor.secret
    assert http.get("/api/mistakes").json() == []
    own = reviewed(http, own_game(shared_database, secret))
    watched = reviewed(http, own_game(shared_database, secret, seat=0))
    reviewed(http, own_game(shared_database, secret, practice=True))
    [mistake] = http.get(f"/api/replays/{own}/seats/1/review").json()["review"]["mistakes"]
    [found] = http.get("/api/mistakes").json()
    assert (len(found["reviewed"]), found["unreviewed"]) == (1, [watched])
    worst = found["topics"][0]
    assert (worst["topic"], worst["mistakes"], worst["trend"]) == ("efficiency", 1, None)
    assert worst["cost"] == pytest.approx(mistake["loss"], rel=0.01)
    assert found["game"] == http.get("/api/figures").json()[0]["game"]
    assert Visitor(shared_server).http.get("/api/mistakes").json() == []


def test_a_review_counts_in_any_locale_but_only_from_todays_player(address):
    async def found(db):
        today = f"review/1/v{VERSION}"
        others = "review/1/0/1", "review/1/v0/0/1", f"review/2/v{VERSION}/0/1"
        for name in (f"{today}/0/2", f"{PSEUDO}/{today}/1/2", *others):
            await AnalysisStore(db).add_analysis("game", name, "")
        return await ReviewStore(AnalysisStore(db)).todays_hands({"game": 1, "unreviewed": 2})

    with closing(Database(address)) as db:
        assert sorted(asyncio.run(found(db))) == [("game", VERSION, n, 2, "") for n in (0, 1)]


def test_a_cost_is_by_the_hand_whatever_the_games_length():
    variant = ruleset("riichi").variant
    win = placement_value(variant, variant.opening_standing(), 0).usual_win
    hand, stood_in = [(0.5, "defence"), (0, None), (0.25, "calls")], []
    [found] = costs(
        [table("half done"), table("long", "wrc"), table("short")],
        hands("short", hand),
        hands("long", hand, hand, hand, stood_in),
        hands("half done", [(9, "riichi")], of=2),
    )
    assert [(each["topic"], each["mistakes"], each["cost"]) for each in found["topics"]] == [
        ("defence", 4, win / 2),
        ("calls", 4, win / 4),
        ("efficiency", 0, 0),
        ("riichi", 0, 0),
    ]
    assert (found["topics"][0]["by_game"], found["unreviewed"]) == ([win / 2] * 2, ["half done"])


@pytest.mark.parametrize("preset", presets())
def test_only_a_game_with_riichi_has_its_row(preset):
    [found] = costs([table("game", preset)], hands("game", [(1, "calls")]))
    topics = [each["topic"] for each in found["topics"]]
    assert (topics[0], "riichi" in topics) == ("calls", ruleset(preset).variant.has_riichi)


def test_each_kind_of_game_is_counted_apart_with_its_newest_games_last():
    tables = [*(table(str(age)) for age in range(6)), table("other", "mcr")]
    games = [hands(str(age), [(1 + age // 3, "calls")]) for age in range(6)]
    riichi, mcr = costs(tables, *games, hands("other", [(1, "defence")]))
    assert riichi["topics"][0]["trend"]["direction"] == "falling"
    assert (len(mcr["reviewed"]), mcr["topics"][0]["topic"]) == (1, "defence")


@pytest.mark.parametrize(
    ("losses", "direction"),
    [
        ([90, 90, 0, 0, 0], None),
        ([9, 11, 10, 2, 1, 3], "falling"),
        ([2, 1, 3, 9, 11, 10], "rising"),
        ([90, 1, 1, 1, 1, 1], "unclear"),
        ([0] * 6, "unclear"),
        ([90] * 30 + [1] * 20, "unclear"),
    ],
)
def test_a_trend_needs_enough_games_that_agree(losses, direction):
    trend = trend_of([GameLoss(loss, 8) for loss in losses])
    assert (trend and trend.direction) == direction


@pytest.mark.parametrize("games", [6, 10, 20])
def test_a_player_who_does_not_change_is_seldom_told_so(games):
    rng = Random(games)

    def game():
        hands = rng.randint(4, 12)
        return GameLoss(
            sum(rng.lognormvariate(0, 1) for _ in range(hands) if rng.random() < 0.5), hands
        )

    trends = [trend_of([game() for _ in range(games)]) for _ in range(1000)]
    assert sum(trend.direction != "unclear" for trend in trends) < 60
