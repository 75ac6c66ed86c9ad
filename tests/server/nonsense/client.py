"""A light client that sends whatever it is given, and notes each answer that is a fault."""

import gzip
import json
import re
import socket
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from http.client import HTTPException, HTTPResponse
from urllib.parse import quote

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from eastwind.server.core.dependencies import COOKIE

SECONDS = 90
SENTENCE = re.compile(r".{2,1500}[.?。\uff1f][)\uff09」”]?")
NOT_IN_A_HEADER = re.compile(rb"[\0-\x1f\x7f]")


class Tally:
    def __init__(self):
        self.counts = defaultdict(Counter)
        self.faults = defaultdict(list)
        """What was sent, by what went wrong."""

    def fault(self, what, sent):
        self.faults[what].append(ascii(sent))

    def check_sentence(self, where, reason, sent):
        if not (isinstance(reason, str) and SENTENCE.fullmatch(reason)):
            self.fault(f"{where}: no sentence", (str(reason)[:200], sent))


def as_bytes(value):
    text = value if isinstance(value, str) else json.dumps(value)
    return text.encode(errors="surrogatepass")


def escaped(value):
    return quote(as_bytes(value), safe="")


@dataclass
class Request:
    method: str
    route: str
    path: dict = field(default_factory=dict)
    query: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)
    body: object = None
    """Bytes, or what is to be sent as JSON."""

    def __bytes__(self):
        target = self.route.format_map({name: escaped(it) for name, it in self.path.items()})
        query = "&".join(f"{escaped(name)}={escaped(it)}" for name, it in self.query.items())
        body, headers = self.body or b"", {"Host": "127.0.0.1"}
        if self.body is not None and not isinstance(self.body, bytes):
            body, headers["Content-Type"] = json.dumps(self.body).encode(), "application/json"
        lines = [f"{self.method} {target}{query and '?'}{query} HTTP/1.1".encode()]
        for name, value in (headers | self.headers | {"Content-Length": len(body)}).items():
            lines.append(name.encode() + b": " + NOT_IN_A_HEADER.sub(b"", as_bytes(value)))
        return b"\r\n".join([*lines, b"", body])


@dataclass
class Answer:
    status: int
    json: object = None

    @property
    def ok(self):
        return 200 <= self.status < 300


class Client:
    def __init__(self, server, tally):
        self.server, self.port, self.tally = server, server.port, tally
        self._socket, self._logged = None, len(server.errors)

    def check_log(self, sent):
        """A server writes nothing there unless something has failed."""
        if log := self.server.errors[self._logged :]:
            self._logged += len(log)
            self.tally.faults[f"logged {log.splitlines()[-1][:80]}"].append(f"{sent!a}\n{log}")

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.port), SECONDS)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def close(self):
        if self._socket:
            self._socket.close()
        self._socket = None

    def send(self, request, kind="other requests"):
        where = f"{request.method} {request.route}"
        try:
            response, data = self._exchange(request)
        except (OSError, HTTPException) as error:
            self.tally.fault(f"{where}: {type(error).__name__}", request)
            self.close()
            return Answer(0)
        answer = Answer(response.status)
        self.tally.counts[kind][answer.status] += 1
        media = response.getheader("Content-Type", "")
        if data and response.getheader("Content-Encoding"):
            data = gzip.decompress(data)
        if data and media == "application/json" and answer.status != 206:
            answer.json = json.loads(data, parse_constant=lambda it: self.tally.fault(it, request))
        if answer.status >= 500:
            self.tally.fault(f"{where}: {answer.status}", request)
        elif answer.status >= 400 and _needs_sentence(request, media):
            self.tally.check_sentence(where, (answer.json or {}).get("reason", data), request)
        if response.will_close or answer.status in (413, 500):
            self.close()
        return answer

    def _exchange(self, request):
        if self._socket and _has_closed(self._socket):
            self.close()
        self._socket = self._socket or self.connect()
        self._socket.sendall(bytes(request))
        with HTTPResponse(self._socket, method=request.method) as response:
            response.begin()
            return response, response.read()

    def expect(self, request):
        """For a request that has to succeed."""
        answer = self.send(request)
        if not answer.ok and 0 < answer.status < 500:
            self.tally.fault(f"{request.method} {request.route}: refused", (answer, request))
        return answer.json if answer.ok else None


def _needs_sentence(request, media):
    """A browser gets the page instead, and Starlette itself refuses a bad range of a file."""
    is_range = "Range" in request.headers and not request.route.startswith("/api/")
    return not (request.method == "HEAD" or "html" in media or is_range)


def _has_closed(connection):
    """A server closes a connection that has been idle."""
    connection.setblocking(False)
    try:
        return not connection.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        connection.settimeout(SECONDS)


def browser(rng):
    """A new one's headers. It comes through a proxy, since some limits go by address."""
    return {
        "Cookie": f"{COOKIE}={rng.randbytes(16).hex()}",
        "Accept-Language": rng.choice(["en", "ja", "zh-CN", "zh-TW"]),
        "X-Forwarded-For": f"2001:db8:{rng.randrange(65536):x}:{rng.randrange(65536):x}::1",
    }


class Page:
    """A socket to a table. It keeps the latest message of each type."""

    def __init__(self, client, table, headers, query=""):
        self.tally, self.socket = client.tally, client.connect()
        self.latest, self.sent, self.pongs, self.is_open = {}, [], 0, True
        address = f"ws://127.0.0.1:{client.port}/api/tables/{table}/socket?{query}"
        self._protocol = ClientProtocol(parse_uri(address), max_size=None)
        handshake = self._protocol.connect()
        handshake.headers.update(headers)
        self._protocol.send_request(handshake)
        self._flush()
        while self.is_open and not self.latest.keys() & {"update", "waiting"}:
            self.receive()

    def send(self, *messages):
        """Returns once the server has read them all."""
        self.sent, pongs = messages, self.pongs
        for message in messages:
            data = message if isinstance(message, bytes) else json.dumps(message).encode()
            (self._protocol.send_text if data.isascii() else self._protocol.send_binary)(data)
        self._protocol.send_text(b'{"type":"ping"}')
        self._flush()
        pings = 1 + sum(message == {"type": "ping"} for message in messages)
        while self.is_open and self.pongs < pongs + pings:
            self.receive()

    def _flush(self):
        self.socket.sendall(b"".join(self._protocol.data_to_send()))

    def receive(self):
        data = self.socket.recv(1 << 20)
        self._protocol.receive_data(data)
        for frame in self._protocol.events_received():
            if isinstance(frame, Frame) and frame.opcode is Opcode.TEXT:
                self._hear(json.loads(frame.data))
        if not data or self._protocol.close_rcvd or self._protocol.handshake_exc:
            self.is_open = False
            if "denied" not in self.latest:
                self.tally.fault("socket: dropped", self.sent)

    def _hear(self, message):
        kind = message["type"]
        self.latest[kind] = message
        self.pongs += kind == "pong"
        self.tally.counts["heard"][kind] += 1
        if kind in ("refused", "denied"):
            self.tally.check_sentence("socket", message["reason"], self.sent)
        elif kind == "paused":
            self.tally.fault("socket: paused", (message, self.sent))
