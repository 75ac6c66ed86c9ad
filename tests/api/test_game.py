import copy
import pickle
import random
import subprocess
import sys

import pytest

import eastwind as ew


def play(game, decisions, seed=0):
    rng = random.Random(seed)
    for _ in range(decisions):
        seat = game.pending[0]
        game.act(seat, rng.choice(game.legal_actions(seat)))
    return game


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    assert play(ew.Game(seed=4), 200).events == play(ew.Game(seed=4), 200).events
    assert ew.Game(seed=4).events != ew.Game(seed=5).events
    assert ew.Game().events != ew.Game().events


def test_the_global_random_state_is_left_alone():
    before = random.getstate()
    ew.Game(), ew.Game(seed=1)
    assert random.getstate() == before


@pytest.mark.parametrize(
    "fork",
    [
        lambda game: ew.Game(game.rules, seed=2, events=game.events),
        copy.copy,
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
    ],
)
def test_a_copy_goes_on_as_the_game_would(fork):
    game = play(ew.Game(seed=2), 60)
    other = fork(game)
    assert play(other, 150).events != game.events
    assert play(game, 150).events == other.events


def test_an_action_may_be_given_as_text_or_built_from_strings():
    games = [ew.Game(seed=1) for _ in range(3)]
    tile = games[0].view(0).drawn
    games[0].act(0, ew.Action(ew.ActionKind.DISCARD, tile, drawn=True))
    games[1].act(0, f"Discard {tile} drawn")
    games[2].act(0, ew.Action("discard", str(tile), drawn=True))
    assert games[0].events == games[1].events == games[2].events


@pytest.mark.parametrize(
    ("seat", "action", "error", "cause"),
    [
        (1, "pass", ew.IllegalAction, "not your turn"),
        (0, "pass", ew.IllegalAction, "must discard"),
        (0, "win", ew.IllegalAction, "does not complete"),
        (0, "discard", ew.IllegalAction, "which tile"),
        (0, "pon", ew.IllegalAction, "no discard to call"),
        (0, "discrad 1m", ew.NotationError, "Did you mean discard"),
        (0, "discard 1x", ew.NotationError, "not a suit"),
        (0, None, ew.NotationError, "None is not an action"),
        (0, ew.Action("fly"), ew.NotationError, "not an action"),
        (4, "pass", ew.EastwindError, "4 is not a seat"),
        (-1, "pass", ew.EastwindError, "-1 is not a seat"),
    ],
)
def test_a_bad_move_gets_its_reason_and_changes_nothing(seat, action, error, cause):
    game = ew.Game(seed=1)
    before = game.events, game.pending, game.legal_actions(0)
    with pytest.raises(error, match=cause):
        game.act(seat, action)
    assert (game.events, game.pending, game.legal_actions(0)) == before


def test_a_view_shows_the_table_from_one_seat():
    game = ew.Game(seed=1)
    dealer, south = game.view(0), game.view(1)
    tile = dealer.drawn
    assert (len(dealer.hand.tiles), len(south.hand.tiles), south.drawn) == (14, 13, None)
    assert (south.seat_wind, south.round_wind, south.dealer) == ("S", "E", 0)
    assert (south.tiles_left, south.scores, len(south.indicators)) == (69, (25_000,) * 4, 1)
    assert dealer.why_not(f"discard {tile}") is None
    assert south.why_not(f"discard {tile}").code == "not_your_turn"

    unseen = game.view(3).unseen(tile)
    game.act(0, f"discard {tile}")
    assert south.rivers == ((tile,), (), (), ())
    assert game.view(3).unseen(tile) == unseen - 1


def test_a_view_holds_no_path_to_hidden_tiles():
    stored = pickle.dumps(play(ew.Game(seed=1), 30).view(2))
    assert b"Wall" not in stored
    assert pickle.loads(stored).seat == 2


def test_importing_the_library_loads_nothing_else():
    code = "import sys; had = set(sys.modules); import eastwind; print(*set(sys.modules) - had)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"eastwind"}
    assert "eastwind.server" not in loaded
