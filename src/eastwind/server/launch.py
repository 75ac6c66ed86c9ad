"""Listens on a port and serves until stopped."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from pydantic import ValidationError

from eastwind.server.app import create_app
from eastwind.server.problems import first_fault
from eastwind.server.settings import Settings
from eastwind.words import EastwindError, say

LARGEST_MESSAGE = 4096
SECONDS_TO_STOP = 3


def serve(given: dict[str, object], on_listening: Callable[[str], None]) -> None:
    """`given` overrides the environment's settings. `on_listening` is told the address."""
    try:
        settings = Settings(**given)  # type: ignore[arg-type]
    except ValidationError as error:
        raise EastwindError(say("error.bad_setting", cause=first_fault(error.errors()))) from None
    with _listen(settings.host, settings.port) as listener:
        config = uvicorn.Config(
            create_app(settings),
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SECONDS_TO_STOP,
        )
        on_listening(_address(listener))
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise EastwindError(say("error.port_in_use", port=port)) from None
        cause = os.strerror(number) if number > 0 else say("error.unknown_host")
        raise EastwindError(say("error.cannot_listen", host=host, port=port, cause=cause)) from None
    # Accepted sockets inherit this. Without it a small update can wait 40 ms behind another.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
