"""Downloading, merging and deleting all that a player has."""

import asyncio
import io
import json
import re
from zipfile import ZipFile

import pytest
from sqlalchemy import event, func, select
from websockets import ConnectionClosed

from eastwind.records.reading import read_record
from eastwind.server.db.schema import metadata
from eastwind.server.players.deleting import forget
from eastwind.server.players.export import player_data
from eastwind.server.players.merging import merge
from tests.server.clubs.client import League
from tests.server.players.client import Device, refusal, store_finished, tables_with, transaction
from tests.support.finished import finished_game
from tests.support.stored import open_store

OF_PLAYERS = [
    column
    for table in metadata.sorted_tables
    for column in table.columns
    if re.fullmatch(r"(\w+_)?player|host", column.name)
]
NOTHING_TO_DOWNLOAD = {"device_links", "former_players"}
"""One has a hash and the other an id."""


def test_the_regular_of_these_tests_is_in_every_table_that_has_players(regular, database):
    """So the tests of merging and deleting fail if a new table is forgotten."""
    regular.another()
    with transaction(database) as db:
        for column in OF_PLAYERS:
            assert db.scalar(select(func.count()).where(column == regular.first_player)), column


@pytest.mark.parametrize("work", ["download", "merge", "delete"])
def test_no_table_with_players_is_forgotten(regular, desk, database, work):
    player, statements = regular.first_player, []
    desk.link()
    with transaction(database) as db:
        event.listen(db, "before_cursor_execute", lambda *given: statements.append(given[2]))
        if work == "download":
            player_data(db, player, player)
        elif work == "merge":
            merge(db, player, desk.first_player)
        else:
            forget(db, player)
    forgotten = {it.table.name for it in OF_PLAYERS} - set(re.findall(r"\w+", " ".join(statements)))
    assert forgotten == (NOTHING_TO_DOWNLOAD if work == "download" else set())


def test_the_download_has_everything_but_secrets_and_the_walls_of_games_in_play(regular):
    in_play = regular.open_table()
    reply = regular.call("GET", "/export").raise_for_status()
    archive = ZipFile(io.BytesIO(reply.content))
    text = archive.read("profile.json").decode()
    data = json.loads(text)
    assert [game["id"] for game in data["games"]] == [regular.alone, regular.shared, in_play]
    records = {name: read_record(archive.read(name).decode()) for name in archive.namelist()[1:]}
    assert [name[6:16] for name in records] == [regular.alone, regular.shared]
    assert [it.events for it in records.values()] == [finished_game("simple").events] * 2
    assert data["preferences"]["felt"] == "wine"
    assert [(line["name"], line["text"]) for line in data["chat"]] == [(regular.name, "Hello")]
    assert data["scoresheets"][0]["body"]["names"][0] == regular.name
    assert data["clubs"]["member"][0]["name"] == regular.name
    assert [len(data[part]) for part in ("results", "puzzles", "devices")] == [2, 1, 1]
    assert not re.search(r"[0-9a-f]{64}|seed|salt", text)


def test_merging_asks_first_and_loses_nothing(regular, desk, database):
    own, had, tablet = desk.open_table(), regular.holdings(), regular.another()
    desk.preferences({"name": "Ann", "felt": "blue"})
    key = desk.link()
    assert regular.ask("POST", "/preview", secret=key)["yours"] == had | {"devices": 2}
    assert "Confirm" in refusal(regular.call("POST", "/join", secret=key))[1]
    regular.ask("POST", "/join", secret=key, merge=True)

    assert desk.holdings() == had | {"name": "Ann", "games": 3, "devices": 3}
    assert tablet.table_ids() == {own, regular.alone, regular.shared}
    assert desk.preferences() == {"name": "Ann", "felt": "blue", "lesson.first.done": "true"}
    assert desk.http.get(regular.keeper.path).json()["may_edit"]
    regular.club.http = desk.http
    League(regular.club)
    assert Device(desk.server).ask("POST", "/preview", secret=regular.code)["theirs"]["games"] == 3
    # The id is also that of the device.
    left = tables_with(database, regular.first_player)
    assert left == {"devices", "device_links", "former_players"}


def test_two_who_share_a_table_in_play_are_not_merged(desk, server):
    table, phone = desk.open_table(room={}), Device(server)
    for device, name in (desk, "Ann"), (phone, "Bo"):
        with device.at(table) as seat:
            seat.send(type="sit", name=name)
            seat.hear("room", lambda room: room["you"] is not None)
    key = desk.link()
    assert "same table" in refusal(phone.call("POST", "/join", secret=key, merge=True))[1]
    phone.leave(table)
    phone.ask("POST", "/join", secret=key)


def test_a_game_goes_on_through_a_merge(desk, server):
    phone = Device(server)
    table = phone.open_table()
    with phone.at(table) as seat:
        before = seat.next_decision()
        phone.ask("POST", "/join", secret=desk.link(), merge=True)
        with pytest.raises(ConnectionClosed):
            seat.hear("never")
    with desk.at(table) as seat:
        assert seat.next_decision()["hand"] == before["hand"]


def test_deleting_leaves_no_trace_and_others_keep_their_games(regular, database):
    phone, friend = regular.another(), regular.friend
    replay = f"/api/replays/{regular.shared}"
    friend.http.get(f"{replay}/seats/0/hands/0").raise_for_status()  # This stores the names.
    phone.ask("DELETE")

    assert regular.holdings() == phone.holdings() == {"devices": 1}
    assert tables_with(database, regular.name) == set()
    assert tables_with(database, regular.first_player) == {"devices", "former_players"}
    assert tables_with(database, regular.alone) | tables_with(database, regular.keeper.id) == set()
    assert friend.table_ids() == {regular.shared, regular.barring}
    friend.http.get(f"{replay}/seats/0/hands/0").raise_for_status()
    for tag, name in ("en", "Anonymous"), ("ja", "匿名"):
        language = {"Accept-Language": tag}
        assert friend.http.get(replay, headers=language).json()["names"][:2] == [name, "Bo"]
        with friend.at(regular.shared, headers=language) as seat:
            assert [line["name"] for line in seat.hear("chat")["lines"]] == [name, "Bo"]


def test_two_deleted_players_have_different_names(server, database):
    seated = {name: Device(server) for name in ("Ann", "Bo", "Cy")}
    store_finished(database, seated)
    for name in "Bo", "Ann":
        seated[name].ask("DELETE")
    assert seated["Cy"].games()[0]["names"] == ["Anonymous 2", "Anonymous", "Cy", "Crane"]


def test_a_table_in_memory_cannot_bring_a_deleted_player_back(regular, database):
    with open_store(str(database)) as store:
        stale = asyncio.run(store.table(regular.shared))
        regular.ask("DELETE")
        asyncio.run(store.save(stale))
    assert tables_with(database, regular.name) == set()


def test_a_host_who_deletes_in_mid_game_leaves_it_to_the_other(desk, server):
    table, friend = desk.open_table(room={}), Device(server)
    with desk.at(table) as hosts, friend.at(table) as friends:
        for seat, name in (hosts, "Ann"), (friends, "Bo"):
            seat.send(type="sit", name=name)
            seat.hear("room", lambda room: room["you"] is not None)
        for _ in range(2):
            hosts.send(type="add_bot", level="easy")
        hosts.send(type="start")
        hosts.hear("update")
        desk.ask("DELETE")
    with friend.at(table) as seat:
        seat.answer(seat.next_decision())
        seat.next_decision()
    room = next(message for message in seat.heard if message["type"] == "room")
    assert room["is_host"]
    assert [each["name"] for each in room["members"] if each["has_left"]] == ["Anonymous"]


def test_a_scoresheet_that_a_league_counts_outlives_its_keeper(regular):
    league, names = League(regular.club, "riichi"), [regular.name, "Bo", "Cy", "Di"]
    source = {"source_id": regular.keeper.id, "members": league.lineup(names)}
    regular.club.post(f"{league.path}/sources", **source)
    regular.ask("DELETE")
    assert [games for _, games in league.table("games")] == [1] * 4
