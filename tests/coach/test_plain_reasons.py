"""Of several true causes, the coach gives the one that a player can see on the table."""

import pytest

from eastwind.analysis.nearest import nearest_patterns
from eastwind.analysis.unseen import unseen_by
from eastwind.coach.reasons.explanation import Kind
from tests.coach.test_misleading import Position
from tests.coach.test_reasons import compared, hinted


@pytest.mark.parametrize(
    ("hand", "wall", "better", "worse", "words"),
    [
        ("23357m12389p577s+3s", "48", "9p", "2m", "keeps the two-sided shape [2m] [3m]"),
        ("445m1377p245s446z+1s", "61", "6z", "1s drawn", "[6z] is on its own"),
    ],
)
def test_a_shape_is_named_before_a_count_one_step_on(hand, wall, better, worse, words):
    position = Position("tenhou", hand=hand, wall=wall, dora="9p")
    assert words in compared(position, "S", f"discard {better}", f"discard {worse}")[1]


def test_seven_pairs_is_named_when_a_discard_leaves_no_other_way_as_quick():
    position = Position("tenhou", hand="33779p5778999s5z+7m", wall="45", dora="7z")
    assert "Seven pairs" in compared(position, "S", "discard 9s", "discard 7m drawn")[1]


def test_the_score_is_named_beside_the_tiles_when_it_decides():
    fields = {"round": "N4", "seat_wind": "S", "scores": "-91,105,27,-41", "wall": "68"}
    position = Position("mcr", hand="789m79p4589s6z+3s, pon 222z", **fields)
    _, said = compared(position, "S", "discard 5s", "discard 9s")
    assert "nearer to Mixed Triple Chow" in said
    assert said.endswith("you are fourth, 50 points behind the next player in the last deal.")


def test_a_risk_that_is_run_against_a_riichi_is_called_a_push():
    fields = {"wall": "53", "dora": "1z", "river.across": "1z 8s-r 8m 4s"}
    position = Position("tenhou", hand="1223467m0679p23s+1s", **fields)
    assert compared(position, "S", "discard 9p", "discard 1s drawn")[0] is Kind.PUSH


def test_a_hint_that_throws_a_dora_says_so():
    _, title, said = hinted(
        Position("tenhou", hand="234m0p22355689s1z+2m", dora="4z", wall="50"), "S"
    )
    assert title == "Throw [1z]"
    assert "The dora [1z] is worth letting go" in said


def test_thirteen_orphans_is_near_only_while_each_of_its_tiles_can_be_had():
    def patterns(river):
        view = Position("mcr", hand="167m19p459s34457z+5z", **{"river.across": river}).seen
        return [near.part.code for near in nearest_patterns(view, unseen_by(view))]

    assert "thirteen_orphans" in patterns("111z")
    assert "thirteen_orphans" not in patterns("1111z")
