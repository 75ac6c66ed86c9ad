"""Requests that the generator once made fail."""

import json

from tests.server.tournaments.client import Hall


def test_a_known_code_with_half_of_a_character_is_just_unknown(shared_server):
    hall = Hall(shared_server)
    first, second = hall.codes()
    body, headers = json.dumps({"keys": ["\ud800", second]}), {"Content-Type": "application/json"}
    codes = hall.http.post(f"{hall.path}/codes", content=body, headers=headers).json()
    assert codes[1] == second
    assert codes[0] != first
