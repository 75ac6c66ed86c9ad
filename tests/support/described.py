"""Scores a win written as the patterns' examples are."""

import eastwind as ew
from eastwind.coach.examples import Example
from eastwind.game.score import Unit


def scored(text, rules="riichi", **situation):
    example = Example.parse(text)
    return ew.score(
        ew.Hand.parse(example.concealed, example.melds, rules=rules),
        example.winning_tile,
        self_drawn=example.situation.self_drawn,
        seat_wind=example.situation.seat_wind,
        flags=example.situation.flags,
        flowers=example.situation.flowers,
        **situation,
    )


def patterns(text, rules="riichi", **situation):
    parts = scored(text, rules, **situation).parts
    return {part.code: part.value for part in parts if part.unit is not Unit.FU}
