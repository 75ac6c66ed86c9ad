"""Over random decisions, all that a hint or a review says is so, and agrees with the previews."""

import re
from collections import Counter
from dataclasses import asdict, replace
from itertools import count, islice
from random import Random

import pytest

from eastwind import Action, ruleset
from eastwind.bots.levels import medium
from eastwind.coach.hint import against, explanations, hint_note
from eastwind.coach.preview import Previews
from eastwind.coach.reasons.explain import explain
from eastwind.coach.reasons.explanation import GIVING_UP, WITHOUT_A_CAUSE, Kind
from eastwind.coach.reasons.weighing import Weighing
from eastwind.coach.reasons.wording import in_words
from eastwind.coach.review.mistakes import loss_by
from eastwind.game.action import ActionKind
from eastwind.game.public import Phase
from eastwind.i18n import namespace
from tests.coach.claims import claims
from tests.coach.seats import READY, text
from tests.support.arranged import Table
from tests.support.players import play_out

FAMILIES = {
    "riichi": [ruleset("tenhou")],
    "chinese": [ruleset(name) for name in ("mcr", "hongkong", "chinese", "simple")],
    "sanma": [ruleset("sanma")],
    "taiwanese": [ruleset("taiwanese"), ruleset("taiwanese", minimum=3, declare_ready=True)],
}
OWNED_UP = {
    "That is a step back.": ("a step back", "is nearer to ready, but"),
    "It gives up your nearest": ("worth setting back", "could use it"),
    "The call brings you no nearer.": ("brings you no nearer",),
    "Calling leaves you no": ("You will still have to make", "the payment needs none"),
    "That gives up your win.": ("Let this win go", "winning now"),
}
"""A preview's warnings against a move, each with the ways in which a hint admits it."""


def decisions(rules, share):
    """Some of those in games between `medium` players, each with the move that was made."""
    rng, asked = Random(rules.name), []

    def player(view):
        action = medium(view)
        is_open = len(view.legal_actions) > 1 and view.public.phase is not Phase.SHOWDOWN
        if is_open and rng.random() < share:
            asked.append((view.after(), action))
        return action

    for seed in count():
        for _ in play_out(rules.variant, f"claims/{seed}", player):
            yield from asked
            asked.clear()


def check_explanation(view, why):
    split, cause, said = asdict(why.split), why.cause, in_words(view, why)
    assert claims(view, why)[cause.kind](), (said, view.holding.tiles)
    for added in filter(None, (why.second, why.price)):
        assert claims(view, replace(why, cause=added))[added.kind](), said
    assert sum(split.values()) == pytest.approx(why.move.forecast.value - why.other.forecast.value)
    assert why.is_close or why.move.forecast.value > why.other.forecast.value
    if why.part:
        largest = max(size for part, size in split.items() if part != "placing")
        assert split[why.part] > max(0, largest / 5)
    if why.gap:
        scores = view.public.standing.scores
        gaps = [scores[view.seat] - score for score in scores]
        assert why.gap == min((gap for gap in gaps if gap * why.gap > 0), key=abs)
        assert split["placing"] > 0
        assert split["placing"] == max(split.values()) or split["placing"] >= sum(split.values())
        assert ("tips the balance" in said) == (split["placing"] >= sum(split.values()))
    if threat := cause.threat:
        player = view.public.players[threat.seat]
        assert (threat.riichi, threat.melds) == (player.riichi, len(player.melds))
        looks_ready = (
            threat.riichi or threat.melds >= view.variant.layout.sets - 1 or threat.ready > 1 / 3
        )
        assert looks_ready or "may be ready" not in said
    assert view.variant.has_riichi or not re.search("riichi|yaku|furiten|dora", said.lower())
    assert not any(gap in said for gap in ("  ", " .", " ,", "[]", "no tiles from"))


def check_agreement(weighing, found, note):
    """With the previews of the move, and of the discard that follows it."""
    best, said = weighing.best, text(note.sentences)
    previews = Previews(weighing.view).of(best.action)
    if best.is_meld and best.discard:
        previews += Previews(best.melded).of(Action(ActionKind.DISCARD, best.discard))
    gives_up = any(why.cause.kind in GIVING_UP for why in found)
    for warning in (each.text for each in previews if each.tone == "warning"):
        for start, admissions in OWNED_UP.items():
            if warning.startswith(start):
                assert any(words in said for words in (*admissions, *["price"] * gives_up)), said
        if warning.startswith("It gives up your nearest"):
            given_up = warning.rpartition(", ")[2].removesuffix(".")
            assert f"for {given_up}," not in said
            assert f"with {given_up}," not in said
    if "is worth letting go" in said:
        named = weighing.view.variant.bonus_tiles(weighing.view.public.indicators)
        assert best.discard.is_red or best.discard in named
    if best.winning:
        assert "plays for" not in said
        assert "playing for" not in said
    for why in found:
        if why.cause.kind is Kind.CALL_NO_NEARER:
            assert "no nearer" in text(Previews(weighing.view).of(why.other.action))
        if why.cause.kind in (Kind.CALL_NO_YAKU, Kind.CALL_WITHOUT_YAKU, Kind.CALL_NO_PATTERN):
            assert "leaves you no" in text(Previews(weighing.view).of(why.other.action))


def check_decision(view, played):
    """Gives the kinds of claim that were made."""
    weighing = Weighing(view)
    found = explanations(weighing)
    note = hint_note(weighing, found)
    assert note.sentences
    if weighing.best.kind is not ActionKind.WIN:
        check_agreement(weighing, found, note)
    assert not loss_by(weighing, weighing.best.action)
    excuses_a_move = "be no mistake" in text(note.sentences)
    for other in weighing.alternatives(weighing.best) if excuses_a_move else ():
        if "be no mistake" in text(against(weighing, other.action).sentences):
            assert not loss_by(weighing, other.action)
    if loss_by(weighing, played):
        found.append(explain(weighing, weighing.best, weighing.move(played)))
    for why in found:
        check_explanation(view, why)
    return [why.cause.kind for why in found]


def check_family(family, size, share):
    kinds = Counter()
    for rules in FAMILIES[family]:
        for view, played in islice(decisions(rules, share), size // len(FAMILIES[family])):
            kinds.update(check_decision(view, played))
    return kinds


@pytest.mark.parametrize("family", FAMILIES)
def test_each_claim_is_true(family):
    assert len(check_family(family, 24, share=0.2)) > 6


@pytest.mark.slow
@pytest.mark.parametrize(
    ("family", "size", "least_kinds"),
    [("riichi", 2000, 30), ("chinese", 2000, 30), ("sanma", 300, 20), ("taiwanese", 200, 15)],
)
def test_the_same_over_many_more_decisions(family, size, least_kinds):
    kinds = check_family(family, size, share=0.5)
    assert len(kinds) > least_kinds
    assert sum(kinds[kind] for kind in WITHOUT_A_CAUSE) < 0.08 * kinds.total()


def test_every_kind_has_a_check_and_a_sentence():
    view = Table("wrc", east=READY, draws="1z").view("E")
    why = explanations(Weighing(view))[0]
    assert set(claims(view, why)) == set(Kind)
    entries = namespace("explanation")
    for kind in Kind:
        assert {kind, f"second.{kind}"} & set(entries) or {
            f"{kind}.japanese",
            f"{kind}.chinese",
        } <= set(entries)
