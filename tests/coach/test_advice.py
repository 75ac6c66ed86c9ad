import pytest

from eastwind import presets, ruleset
from eastwind.coach.advice import advise
from eastwind.coach.examples import patterns_in_play
from eastwind.coach.safety import CERTAIN, grounds_against
from eastwind.game.events import Discarded, Drew
from eastwind.game.score import Score
from eastwind.tiles import parse_tile
from tests.coach.seats import READY, answer
from tests.support.arranged import Table
from tests.support.players import play_out


def test_why_not_explains_each_missing_claim_even_after_the_tile_has_gone():
    table = Table("riichi", east="4p", west="123m56p19p2388s55z").play("E discard 4p").turn_of("W")
    assert answer(table, "W", "why_not")["[4p] from the player across"] == (
        "Chi: You can make a run only with a tile from the player on your left."
    )


def test_why_not_explains_riichi_and_a_barred_discard():
    table = Table("riichi", east="4p", south="123m456p9p2388s55z")
    said = answer(table.play("E discard 4p, S chi 4p with 56p").let_go(), "S", "why_not")[
        "Your turn"
    ]
    assert "Riichi needs a closed hand" in said
    assert "You can't throw [4p] this turn" in said
    poor = Table("riichi", east=READY, draws="1z", scores=(900, 33100, 33000, 33000))
    assert "Riichi needs 1,000 points" in answer(poor, "E", "why_not")["Your turn"]


def test_why_not_explains_a_kan():
    table = Table("riichi", east="1112m234567p789s", draws="1z - - - 1m").play("E riichi")
    assert (
        "Kan: In riichi a kan must leave" in answer(table.turn_of("E"), "E", "why_not")["Your turn"]
    )


def test_why_not_tells_a_skipped_call_from_a_missing_one():
    table = Table("mcr", east="4p", west="44p").play("E discard 4p, W pass").let_go()
    said = answer(table, "W", "why_not")["[4p] from the player across"]
    assert "Pung: You had the choice, and passed it up. Kong: That needs 3 of [4p]" in said


def test_a_hint_gives_the_move_and_its_reason():
    table = Table("wrc", east="234m567p3468s99p7z", draws="7s", indicators="9m")
    action, [note] = advise("hint", table.view("E"))
    assert action.tile == "7z"
    assert "[7z]" in note.title
    assert "Waiting on [2s]" in " ".join(sentence.text for sentence in note.sentences)


def test_a_hint_against_riichi_says_which_tiles_are_safe():
    table = Table("wrc", east=READY, south="14779m158p19s123z", draws="4m 6p").play("E riichi")
    said = answer(table.turn_of("S"), "S", "hint")
    assert said["Throw [4m]"].startswith("Fold against the dealer, who is in riichi: you are ")
    assert "[4m] is safe against that player, who threw it." in said["Throw [4m]"]
    against = said["Against the player on your left, in riichi"]
    assert against.startswith("[4m]: safe. They threw it")
    assert "[1m] [7m]: safer than most, by suji." in against


def test_a_tile_that_is_suji_on_one_side_and_walled_on_the_other_is_not_called_suji():
    table = Table("wrc", east="123m456m789m11z23s", south="19m33334p19s1234z", draws="7p 5z")
    said = answer(table.play("E riichi").turn_of("S"), "S", "hint")
    against = said["Against the player on your left, in riichi"]
    assert "[4p]: safer than most. Suji rules out one two-sided wait" in against


def test_a_tile_called_safe_never_wins():
    checked = 0
    for event, state in play_out(ruleset("riichi").variant, "safety"):
        discarder = state.views[state.public.turn]
        if not (isinstance(event, Drew) and discarder.my_turn):
            continue
        for other in (
            view for view in state.views if view is not discarder and view.holding.waits()
        ):
            for tile, ground in grounds_against(discarder, other.seat).items():
                if ground in CERTAIN:
                    offered = other.after(Discarded(discarder.seat, tile))
                    assert not isinstance(offered.variant.score_win(offered), Score)
                    checked += 1
    assert checked > 50


@pytest.mark.parametrize(
    ("rules", "hand", "title", "needs"),
    [
        ("riichi", "234m234p24s5699s7z", "Three-suit run, 2 han", "Needs [3s]."),
        ("riichi", "123789m129p5s113z", "Ends in every set, 2 han", "To throw: [5s]."),
        ("mcr", "123m456p79s22s135z", "Mixed Straight, 8 fan", "Needs [8s]."),
        ("hongkong", "1235679m112z59p5s", "Half Flush, 3 faan", "To throw: [5p] [9p] [5s]."),
    ],
)
def test_the_nearest_patterns_say_what_they_need(rules, hand, title, needs):
    assert needs in answer(Table(rules, west=hand), "W", "nearest")[title]


def test_a_pattern_whose_tile_has_run_out_is_not_near():
    table = Table("riichi", west="234m234p24s5699s7z", east="3333s").play("E closed_kan 3s")
    assert table.view("W").holding.alike(parse_tile("3s")) == ()
    assert "Needs [3s]." not in answer(table, "W", "nearest").values()


def codes(rules):
    return {listing.part.code for listing, _ in patterns_in_play(rules.variant)}


def test_the_patterns_listed_follow_the_options():
    assert codes(ruleset("majsoul")) - codes(ruleset("riichi")) >= {"kokushi_13", "chuuren_9"}
    assert codes(ruleset("riichi", renhou=True)) - codes(ruleset("riichi")) == {"renhou"}
    assert codes(ruleset("hongkong", seven_pairs=4)) - codes(ruleset("hongkong")) == {"seven_pairs"}
    assert not {"own_flower", "no_flowers"} & codes(ruleset("hongkong", flowers=False))
    assert len(codes(ruleset("mcr"))) == 82


@pytest.mark.parametrize("preset", presets())
def test_every_preset_lists_patterns(preset):
    assert codes(ruleset(preset))


@pytest.mark.parametrize("rules", ["mcr", "riichi"])
def test_a_hint_on_a_call_describes_the_discard_that_it_names(rules):
    table = Table(rules, south="123m567p13678s99p", east="2s").play("E discard 2s")
    [(title, said)] = answer(table, "S", "hint").items()
    assert "if you throw" not in said
    assert "then throw" in title or title == "Skip"


def test_a_hint_on_a_kan_keeps_its_warnings():
    table = Table("riichi", south="1112m567p345s789s", draws="- 1m").turn_of("S")
    assert "No yaku on a discard" in " ".join(answer(table, "S", "hint").values())


def test_a_ready_hand_is_scored_and_not_guessed_at():
    middle_wait = answer(Table("riichi", south="123m567p13678s99p"), "S", "nearest")
    assert "All runs" not in " ".join([*middle_wait, *middle_wait.values()])
    in_riichi = Table("riichi", east=READY, draws="1z").play("E riichi")
    assert answer(in_riichi, "E", "nearest") == {
        "Your hand as it stands": "On [2s] [5s]: Riichi, All runs."
    }
