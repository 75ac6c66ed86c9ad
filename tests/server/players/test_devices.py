"""Adding and removing devices, and getting back in. A server allows only ten wrong secrets."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from sqlalchemy import update
from websockets import ConnectionClosed

from eastwind.server.db.schema.players import device_links, devices
from eastwind.server.players.routes import MOST_WRONG
from tests.server.players.client import PROFILE, Device, refusal, tables_with, transaction
from tests.support.client import Visitor
from tests.support.server import Server
from tests.support.services import Redis


def is_cut_off(seat):
    try:
        while True:
            seat.receive(5)
    except ConnectionClosed:
        return True


def test_a_cookie_has_a_profile_without_asking_and_reading_it_stores_nothing(desk, database):
    assert desk.holdings() == {"devices": 1}
    assert desk.preferences() == {}
    assert tables_with(database, desk.first_player) == set()


def test_a_linked_device_is_the_same_player_and_its_link_works_once(desk, server):
    table, key, phone = desk.open_table(), desk.link(), Device(server)
    assert phone.ask("POST", "/preview", secret=key)["theirs"]["games"] == 1
    for _ in range(2):  # The first answer may have been lost.
        phone.ask("POST", "/join", secret=key, device_name="Phone")
    assert [each["name"] for each in desk.ask("GET")["devices"]] == ["Desk", "Phone"]
    with phone.at(table) as seat:
        assert seat.hear("update")["watching"] is False
    assert {table, phone.open_table()} == desk.table_ids()
    assert "been used" in refusal(Device(server).call("POST", "/join", secret=key))[1]


def test_a_link_ends_with_its_time_or_when_it_is_withdrawn(desk, server, database):
    phone, key = Device(server), desk.link()
    with transaction(database) as db:
        db.execute(update(device_links).values(expires=time.time()))
    assert phone.call("POST", "/join", secret=key).status_code == 404
    key = desk.link()
    desk.ask("DELETE", "/link")
    assert phone.call("POST", "/join", secret=key).status_code == 404


def test_of_two_devices_that_use_a_link_at_once_one_gets_in(desk, server):
    key, both = desk.link(), [Device(server), Device(server)]
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda device: device.call("POST", "/join", secret=key), both)
    assert sorted(reply.status_code for reply in replies) == [204, 404]


def test_a_recovery_code_is_read_as_people_type_it_and_only_the_newest_works(desk, server):
    table, old, code = desk.open_table(), desk.recovery_code(), desk.recovery_code()
    wide = code.translate({letter: letter + 0xFEE0 for letter in range(0x21, 0x7F)})
    for typed in code, f" {code.lower().replace('-', ' ')}\n", wide:
        fresh = Device(server)
        fresh.ask("POST", "/join", secret=typed)
        assert fresh.table_ids() == {table}
    assert "newest" in refusal(Device(server).call("POST", "/join", secret=old))[1]
    assert "five groups" in refusal(Device(server).call("POST", "/join", secret=code[1:]))[1]


def test_no_secret_is_stored(regular, database):
    for secret in regular.code, regular.code.replace("-", ""), regular.key, regular.secret:
        assert tables_with(database, secret) | tables_with(database, secret.upper()) == set()


@pytest.mark.parametrize("removed", ["first", "second"])
def test_a_removed_device_is_a_stranger_at_once(desk, removed):
    table, phone = desk.open_table(), desk.another()
    gone, kept = (desk, phone) if removed == "first" else (phone, desk)
    key = gone.link()
    with gone.at(table) as theirs, kept.at(table) as ours:
        update = ours.next_decision()
        kept.ask("DELETE", f"/devices/{gone.id}")
        assert is_cut_off(theirs)
        ours.answer(update)
        assert ours.next_decision()["prompt"] > update["prompt"]
    with gone.at(table) as theirs:
        assert theirs.receive()["type"] == "denied"
    assert (gone.holdings(), kept.table_ids()) == ({"devices": 1}, {table})
    assert gone.call("POST", "/join", secret=key).status_code == 404


def test_a_removed_first_device_stays_out_whatever_it_does_next(desk, server):
    table, phone = desk.open_table(), desk.another()
    phone.ask("DELETE", f"/devices/{desk.id}")
    desk.ask("POST", "/join", secret=Device(server).link())
    desk.ask("DELETE")
    assert (desk.table_ids(), phone.table_ids()) == (set(), {table})


def test_the_last_way_in_cannot_be_removed(desk):
    table = desk.open_table()
    assert "only device" in refusal(desk.call("DELETE", f"/devices/{desk.id}"))[1]
    code = desk.recovery_code()
    desk.ask("DELETE", f"/devices/{desk.id}")
    assert desk.table_ids() == set()
    desk.ask("POST", "/join", secret=code)
    assert desk.table_ids() == {table}


def test_a_devices_use_is_noted(desk, database):
    phone = desk.another()
    with transaction(database) as db:
        db.execute(update(devices).where(devices.c.id == phone.first_player).values(seen=1))
    assert desk.ask("GET")["devices"][1]["seen"] == 1
    phone.games()
    assert desk.ask("GET")["devices"][1]["seen"] > time.time() - 60


def test_preferences_follow_the_player_and_defaults_replace_nothing(desk):
    desk.preferences({"felt": "wine"})
    phone = desk.another()
    assert desk.ask("PUT", "/name", name="  Ann\u202e ") == {"name": "Ann"}
    phone.preferences(defaults={"felt": "blue", "sound": "false"})
    assert desk.preferences() == {"felt": "wine", "sound": "false", "name": "Ann"}


def test_preferences_have_limits(desk):
    for bad in {"a b": ""}, {"a": "\0"}, {"a": "x" * 4001}, {"a": 1}:
        assert desk.call("PATCH", "/preferences", changed=bad).status_code == 400
    desk.preferences({f"a{n}": "x" * 4000 for n in range(14)})
    assert "at most" in refusal(desk.call("PATCH", "/preferences", changed={"b": "x" * 4000}))[1]
    assert len(desk.preferences()) == 14


def test_no_route_lets_a_stranger_or_another_player_at_a_profile(regular, server):
    before, target = regular.ask("GET"), regular.id
    paths = regular.http.get("/openapi.json").json()["paths"]
    routes = [(how, path) for path in paths if path.startswith(PROFILE) for how in paths[path]]
    bodies = {"put": {"name": "Eve"}, "patch": {"changed": {"felt": "blue"}}, "post": {}}
    assert len(routes) == 12
    for how, path in routes:
        address, other = path.format(device_id=target), Device(server)
        other.recovery_code()
        to_stranger = Visitor(server).http.request(how, address, json=bodies.get(how))
        assert to_stranger.status_code == (200 if (how, path) == ("get", PROFILE) else 403)
        assert "set-cookie" not in to_stranger.headers or how == "get"
        to_other = other.http.request(how, address, json=bodies.get(how))
        assert to_other.status_code < 500
        assert regular.name not in to_stranger.text + to_other.text
    assert regular.ask("GET") == before
    assert regular.preferences()["felt"] == "wine"
    for secret in regular.key, regular.code:
        assert Device(server).ask("POST", "/preview", secret=secret)["theirs"] == before["holdings"]


def test_wrong_guesses_are_limited_even_when_sent_together(tmp_path):
    with Server(tmp_path / "games.db") as server, ThreadPoolExecutor(8) as pool:
        code, eve = Device(server).recovery_code(), Device(server)
        for _ in range(MOST_WRONG + 1):
            eve.ask("POST", "/preview", secret=code)
        replies = pool.map(lambda n: eve.call("POST", "/join", secret=f"{n:020}"), range(16))
        assert sorted(it.status_code for it in replies) == [404] * MOST_WRONG + [429] * 6
        assert Device(server).call("POST", "/preview", secret=code).status_code == 429
        assert server.errors == ""


@pytest.mark.slow
def test_other_servers_heed_a_removal_and_a_deletion(postgres):
    with ExitStack() as stack:
        flags = "--pause=0", f"--bus={stack.enter_context(Redis()).url}"
        database = postgres.new_database()
        one, other = (stack.enter_context(Server(database, *flags)) for _ in range(2))
        desk, host = Device(one), Device(other)
        phone, table = desk.another(other), host.open_table(room={})
        hosts, phones = (stack.enter_context(each.at(table)) for each in (host, phone))
        for seat, name in (hosts, "Bo"), (phones, "Zoe"):
            seat.send(type="sit", name=name)
            seat.hear("room", lambda room: room["you"] is not None)
        for _ in range(2):
            hosts.send(type="add_bot", level="easy")
        hosts.send(type="start")
        hosts.hear("update")
        desk.ask("DELETE", f"/devices/{phone.id}")
        assert is_cut_off(phones)
        desk.ask("DELETE")
        assert is_cut_off(hosts)
        with host.at(table) as seat:
            assert "Anonymous" in [each["name"] for each in seat.hear("room")["members"]]
        assert (tables_with(database, "Zoe"), one.errors, other.errors) == (set(), "", "")
