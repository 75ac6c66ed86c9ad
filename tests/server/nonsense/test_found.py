"""Requests that the generator once made fail."""

import json

from tests.server.tournaments.client import Hall
from tests.support.client import Visitor


def test_a_known_code_with_half_of_a_character_is_just_unknown(shared_server):
    hall = Hall(shared_server)
    first, second = hall.codes()
    body, headers = json.dumps({"keys": ["\ud800", second]}), {"Content-Type": "application/json"}
    codes = hall.http.post(f"{hall.path}/codes", content=body, headers=headers).json()
    assert codes[1] == second
    assert codes[0] != first


def test_a_position_with_too_few_scores_names_that_fault(shared_server):
    asked = {"position": "hand=23467m3468p2377s+5s&scores=2500"}
    entered = Visitor(shared_server).http.post("/api/analysis/position", json=asked).json()
    assert entered["fault"] == "Give a score for each of the 4 players, yours first, or give none."
    assert entered["offers"]["rounds"][0] == ["E1", "East 1"]


def test_a_refusal_quotes_a_line_break_as_a_space(shared_server):
    reason = Visitor(shared_server).http.put("/api/language/zh%0AHans").json()["reason"]
    assert "zh Hans" in reason
