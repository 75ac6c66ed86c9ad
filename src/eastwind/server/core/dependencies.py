"""What a route knows of its caller. A device is known by the secret in its cookie."""

import hashlib
import secrets
from typing import Annotated, Any, Protocol

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from pydantic import AfterValidator

from eastwind.server.core.rate_limits import ConnectionLimiter
from eastwind.server.core.workers import WorkerPool

COOKIE = "eastwind_player"
COOKIE_LIFE = 400 * 24 * 60 * 60  # The longest that browsers allow.


def player_of(secret: str) -> str:
    """A secret's hash. That of a cookie is the id of its device, and of that one's first player."""
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()


class DeviceRegistry(Protocol):
    async def identify(self, device: str, connection: HTTPConnection) -> str:
        """The device's player."""


def device_of(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE)
    return player_of(secret) if secret else None


async def _player(connection: HTTPConnection) -> str | None:
    devices: DeviceRegistry = connection.app.state.devices
    return await devices.identify(device, connection) if (device := device_of(connection)) else None


def from_app(name: str) -> Any:
    """A dependency on one of the services that `create_app` has put in the app's state."""

    async def service(connection: HTTPConnection) -> Any:
        return getattr(connection.app.state, name)

    return Depends(service)


TheLimiter = Annotated[ConnectionLimiter, from_app("limiter")]
TheWorkers = Annotated[WorkerPool, from_app("workers")]
"""For answers that a page is waiting for. They give way to the live tables."""
Player = Annotated[str | None, Depends(_player)]
StoredId = Annotated[str, AfterValidator(lambda given: given if given.isprintable() else "")]
"""An id in a path. A malformed one finds nothing, since PostgreSQL cannot even look for a NUL."""


async def set_cookie(request: Request, response: Response) -> str:
    """Makes sure that the browser has a cookie. Returns its player."""
    device = renew_cookie(request, response)
    return await _player(request) or device


def renew_cookie(request: Request, response: Response) -> str:
    """Gives the browser a secret, or renews the one that it has. Returns the device's id."""
    secret = request.cookies.get(COOKIE) or secrets.token_urlsafe()
    remember(request, response, COOKIE, secret)
    return player_of(secret)


def remember(request: Request, response: Response, cookie: str, value: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(cookie, value, COOKIE_LIFE, secure=secure, httponly=True, samesite="lax")


def count_opening(request: Request) -> None:
    """Whatever adds a game to the database counts against its address's limit."""
    request.app.state.limiter.opening(request.client.host if request.client else "")
