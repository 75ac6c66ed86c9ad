"""What a route knows of its caller. A browser is known by the secret in its cookie."""

import secrets
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection

from eastwind.server.hall import Hall
from eastwind.server.seating import player_of

COOKIE = "eastwind_player"
COOKIE_LIFE = 400 * 24 * 60 * 60  # The longest that browsers allow.


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _player(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE)
    return player_of(secret) if secret else None


TheHall = Annotated[Hall, Depends(_hall)]
Player = Annotated[str | None, Depends(_player)]


def welcome(request: Request, response: Response) -> str:
    """Gives the browser a secret, or renews the one that it has. Returns its hash."""
    secret = request.cookies.get(COOKIE) or secrets.token_urlsafe()
    secure = request.url.scheme == "https"
    response.set_cookie(COOKIE, secret, COOKIE_LIFE, secure=secure, httponly=True, samesite="lax")
    return player_of(secret)


def count_opening(request: Request, hall: Hall) -> None:
    """Whatever adds a game to the database counts against its address's limit."""
    hall.door.opening(request.client.host if request.client else "")
