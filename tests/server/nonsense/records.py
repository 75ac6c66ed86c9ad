"""Damaged records in each format that the server reads. Those that it takes must then open."""

import gzip
import json
import re

from eastwind import presets
from eastwind.records.formats import FORMATS
from eastwind.records.json_text import json_values
from tests.records.material import EVERY_SAMPLE
from tests.server.nonsense.client import Page, Request, browser
from tests.server.nonsense.damage import CHARACTERS, NUMBERS, mutated, odd_bytes, odd_text
from tests.server.nonsense.games import one_hand
from tests.server.nonsense.hints import SEAT

PIECES = re.compile(r"<[^>]*>|.+\n?")
TOKENS = re.compile(r"\d+|[^\W\d]+|\W")
RECORDS_A_GAME = 100


def send_records(client, rng, count):
    opened, reader = set(), browser(rng)
    for number in range(count):
        if number % RECORDS_A_GAME == 0:
            record = one_hand(rng.choice(list(presets())), rng.randrange(10**6))
            own = {name: it.write(record) for name, it in FORMATS.items() if it.holds(record.rules)}
        name, text = rng.choice(list((own if rng.random() < 0.1 else EVERY_SAMPLE).items()))
        query = {"preset": rng.choice(list(presets()))} if rng.random() < 0.1 else {}
        upload = Request("POST", "/api/replays", {}, query, browser(rng), bad_file(text, rng))
        answer = client.send(upload, "records")
        client.tally.counts["records by source"][name] += 1
        if answer.ok and answer.json["table"]["id"] not in opened:
            opened.add(answer.json["table"]["id"])
            before = sum(map(len, client.tally.faults.values()))
            _open(client, rng, answer.json, reader)
            if sum(map(len, client.tally.faults.values())) > before:
                client.tally.fault("an upload that led to one of these", upload)
        client.check_log(upload)


def bad_file(text, rng):
    damaged = text
    while damaged == text:
        damaged = rng.choice([_with_value, _with_value, _with_token, _with_piece])(text, rng)
    encoding = rng.choices(["utf-8", "utf-8-sig", "utf-16"], [18, 1, 1])[0]
    data = damaged.encode(encoding, "surrogatepass")
    if rng.random() < 0.1:
        data = gzip.compress(data, 1, mtime=0)
    return odd_bytes(data, rng) if rng.random() < 0.06 else data


def _with_value(text, rng):
    if not text.startswith(("{", "[")):
        value = rng.choice(list(re.finditer(r'(?<==")[^"]*' if "<" in text else r"\S+", text)))
        return text[: value.start()] + odd_text(value[0], rng) + text[value.end() :]
    values = list(json_values(text))
    at = rng.choice([0, -1, *(rng.randrange(len(values)) for _ in range(6))])
    values[at] = mutated(values[at], rng, re.findall(r'"([^"]+)"', text[:4000]))
    return "\n".join(map(json.dumps, values))


def _with_token(text, rng):
    """A word for another of its kind gets past the parser."""
    tokens = TOKENS.findall(text)
    words = [n for n, token in enumerate(tokens) if token.isalnum()]
    at = rng.choice(words)
    alike = [tokens[n] for n in words if tokens[n].isdigit() == tokens[at].isdigit()]
    others = NUMBERS if tokens[at].isdigit() else CHARACTERS
    tokens[at] = str(rng.choice(rng.choice([alike, alike, others])))
    return "".join(tokens)


def _with_piece(text, rng):
    """An event is lost, repeated or moved."""
    pieces = PIECES.findall(text)
    piece = rng.choice(pieces)
    if rng.random() < 0.6:
        pieces.remove(piece)
    if rng.random() < 0.7:
        pieces.insert(rng.randint(0, len(pieces)), piece)
    return "".join(pieces)


def _open(client, rng, replay, reader):
    """A record may lack what the coach or a fork needs, so those may be refused."""
    seats = [seat for seat in range(len(replay["names"])) if seat not in replay["hidden_seats"]]
    where = {"game_id": replay["table"]["id"], "seat": rng.choice(seats or [0])}
    if not (seats and replay["hands"]):
        return
    where["hand"] = rng.randrange(len(replay["hands"]))
    frames = client.expect(Request("GET", SEAT + "/hands/{hand}", where, headers=reader))
    if not frames or rng.random() < 0.7:
        return
    client.expect(Request("GET", "/api/replays/{game_id}", where, headers=reader))
    where["at"] = rng.choice(frames)["at"]
    for part in ("/positions/{at}", "/decisions/{at}"):
        client.send(Request("GET", SEAT + part, where, headers=reader))
    wanted = {"at": where["at"], "seat": where["seat"], "level": "easy"}
    fork = client.send(Request("POST", "/api/replays/{game_id}/tables", where, {}, reader, wanted))
    if fork.ok:
        Page(client, fork.json["id"], reader).socket.close()
    if rng.random() < 0.1:
        client.send(Request("POST", SEAT + "/review", where, headers=reader))
