import pytest

from eastwind import Action, ruleset
from eastwind.coach.status import preview, status
from eastwind.game.action import THROWS, ActionKind
from tests.support.arranged import Table
from tests.support.players import each_preset, play_out

READY = "234m567p34678s99p"
OPEN_SOON = "123m567p23s99s55m1z"


def line(view):
    return " ".join(sentence.text for sentence in status(view))


def test_the_distance_from_ready():
    assert line(Table("riichi", west="234m567p39s99p137z").view("W")) == "Three tiles from ready."


def test_a_ready_hand_has_its_waits_their_count_and_its_worth():
    table = Table("riichi", west=READY, indicators="1z", draws="2s", after_turns=0)
    assert line(table.view("W")) == "Ready. Waiting on [2s] [5s], 8 unseen. Worth 1,000."
    assert line(table.play("E discard").view("W")) == "You can win on [2s], for 1,000."
    assert "7 unseen. Furiten: [2s] went by" in line(table.play("W pass").let_go().view("W"))


def test_the_discard_that_makes_a_hand_ready_is_named():
    view = Table("riichi", east=READY, draws="1z").view("E")
    assert line(view).startswith("Ready if you throw [1z]. Waiting on [2s] [5s]")


def test_furiten_names_the_tile_and_what_still_wins():
    table = Table("riichi", east=READY, draws="5s").play("E discard")
    assert "you threw [5s]" in line(table.view("E"))
    assert line(table.view("E")).endswith("Drawing [2s] [5s] yourself still wins.")


def test_an_open_hand_without_a_yaku_says_so_before_and_when_its_tile_comes():
    table = Table("riichi", east="5m", west=OPEN_SOON, north="4s")
    table.play("E discard 5m, W pon, W discard 1z")
    assert line(table.view("W")).endswith("No yaku, so [1s] [4s] can't win.")
    table.play("N discard 4s")
    assert line(table.view("W")).startswith("You can't win on [4s]. [4s] completes the hand")


def test_a_closed_hand_without_a_yaku_is_told_of_riichi():
    view = Table("riichi", east="123m567p24s999s55m", draws="1z").view("E")
    assert line(view).endswith("No yaku on a discard of [3s]. Riichi would give you a yaku.")


def test_a_preview_warns_of_furiten():
    view = Table("riichi", east=READY, draws="5s").view("E")
    warnings = [s for s in preview(view, Action.parse("discard 5s drawn")) if s.tone == "warning"]
    assert [warning.text[:23] for warning in warnings] == ["Furiten: you threw [5s]"]


@pytest.mark.parametrize("preset", each_preset())
def test_the_line_is_always_there_and_agrees_with_the_referee(preset):
    for _, state in play_out(ruleset(preset).variant, f"coach/{preset}"):
        if state.public.standing.hands_played == 3:
            break
        for view in state.views if state.public.result is None else ():
            said = line(view)
            may_win = any(action.kind is ActionKind.WIN for action in view.legal_actions)
            assert said
            assert said.startswith("You can win") == may_win
        for seat, legal in state.choices.items():
            assert legal[0].kind not in THROWS or preview(state.views[seat], legal[0])


def test_each_wait_is_valued_against_the_minimum():
    assert line(Table("mcr", west="123m456p78s33344z", draws="1z").view("W")).endswith(
        "[9s] makes 12 fan: Mixed Straight. [6s] makes only 4 fan and you need 8."
    )


def test_a_wait_that_is_enough_only_when_drawn():
    view = Table(ruleset("hongkong", flowers=False), west="123m67p456789s33z").view("W")
    assert line(view).endswith(
        "[5p] [8p] make only 2 faan and you need 3. Drawing [5p] [8p] yourself still wins."
    )


def test_a_tile_under_the_minimum_says_why_there_is_no_button():
    table = Table("mcr", east="6s", north="123m456p78s33344z").play("E discard 6s")
    assert line(table.view("N")) == "You can't win on [6s]. [6s] makes only 3 fan and you need 8."


def test_the_minimum_is_told_once_however_many_waits_fall_short():
    assert line(Table("mcr", west="2345666m234p567s").view("W")).count("you need 8") == 1


def test_a_win_on_flowers_is_told_as_such():
    table = Table("hongkong", south="1234567f", after_turns=0).turn_of("S")
    assert line(table.view("S")).startswith("You can win now on your 7 flowers, for 3 faan.")
