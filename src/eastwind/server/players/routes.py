"""The caller's own profile. No route names a player, so nobody can ask about another."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from eastwind.i18n import t
from eastwind.server.clubs import personal as clubs
from eastwind.server.core.dependencies import (
    COOKIE_LIFE,
    Player,
    count_opening,
    device_of,
    from_app,
    renew_cookie,
)
from eastwind.server.core.limits import LONGEST_NAME
from eastwind.server.core.rate_limits import RateLimit
from eastwind.server.core.sanitizing import sanitize
from eastwind.server.core.visitors import counted_as
from eastwind.server.db.database import Database
from eastwind.server.players import joining, store
from eastwind.server.players.deleting import delete_player
from eastwind.server.players.devices import TheDevices, player_on
from eastwind.server.players.export import write_archive
from eastwind.server.players.schemas import (
    DeviceLink,
    Joining,
    JoinPreview,
    Name,
    PreferenceChanges,
    Profile,
    RecoveryCode,
    Secret,
    ThisDevice,
)
from eastwind.server.tables.registry import TheTables

SYNCED = "eastwind_synced"
"""A cookie that tells the page to keep its preferences in step. Safari would lose a stored note."""
DOWNLOADS_AN_HOUR = 10
MOST_WRONG, GUESS_MINUTES = 10, 10
"""Links and codes from one address. Right ones are free, so a whole hall can add its phones."""
CHUNK_BYTES = 1 << 16


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.guesses = RateLimit(MOST_WRONG, 60 * GUESS_MINUTES)
    app.state.downloads = RateLimit(DOWNLOADS_AN_HOUR, 3600)
    watching = asyncio.create_task(app.state.devices.watch())
    yield
    watching.cancel()


async def _not_cached(response: Response) -> None:
    response.headers["Cache-Control"] = "no-store"


router = APIRouter(prefix="/api/profile", lifespan=_lifespan, dependencies=[Depends(_not_cached)])

TheDatabase = Annotated[Database, from_app("db")]


async def _device(request: Request) -> str:
    """Another site's request comes without the cookie, and must not be given one in its place."""
    if device := device_of(request):
        return device
    raise HTTPException(403, t("profile.refused.no_cookie"))


ThisCookie = Annotated[str, Depends(_device)]


async def _writer(device: ThisCookie, db: TheDatabase, request: Request) -> str:
    """Anyone can make up cookies, so a profile's first rows count against its address's limit."""
    if not await db.read(lambda it: store.is_stored(it, device)):
        count_opening(request)
    return device


Writer = Annotated[str, Depends(_writer)]


@router.get("")
async def read_profile(db: TheDatabase, request: Request, response: Response) -> Profile:
    """It gives the browser a cookie, which the other routes need."""
    device = renew_cookie(request, response)

    def read(it: Connection) -> Profile:
        player = player_on(it, device)
        return Profile(
            holdings=store.holdings_of(it, player),
            devices=store.devices_of(it, player, device),
            recovery_made=store.recovery_made(it, player),
            warnings=clubs.warnings(it, player),
        )

    return await db.read(read)


@router.delete("", status_code=204)
async def delete_profile(
    device: Writer, player: Player, db: TheDatabase, registry: TheTables, devices: TheDevices
) -> None:
    await delete_player(db, registry, device, player or device)
    await devices.changed()


@router.get("/export", response_class=StreamingResponse)
async def download_profile(
    device: ThisCookie, player: Player, db: TheDatabase, registry: TheTables, request: Request
) -> StreamingResponse:
    """A ZIP file."""
    if not request.app.state.downloads.allows(player):
        raise HTTPException(429, t("profile.refused.downloads", count=DOWNLOADS_AN_HOUR))
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        await write_archive(file, db, registry.store, player or device, device)
        on_failure.pop_all()

    def chunks() -> Iterator[bytes]:
        with file:
            file.seek(0)
            yield from iter(partial(file.read, CHUNK_BYTES), b"")

    name = f"eastwind-profile-{time.strftime('%Y-%m-%d', time.gmtime())}.zip"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return StreamingResponse(chunks(), media_type="application/zip", headers=headers)


@router.put("/name")
async def rename_player(wanted: Name, device: Writer, db: TheDatabase) -> Name:
    """Games keep the names under which they were played."""
    name = sanitize(wanted.name, "name", LONGEST_NAME)
    await db.run(lambda it: store.change_preferences(it, device, {"name": name}, {}))
    return Name(name=name)


@router.patch("/preferences")
async def sync_preferences(
    wanted: PreferenceChanges,
    device: ThisCookie,
    db: TheDatabase,
    request: Request,
    response: Response,
) -> dict[str, str]:
    """Returns all of them. The server only keeps them; the page knows what they mean."""
    renew_cookie(request, response)
    response.set_cookie(SYNCED, "1", COOKIE_LIFE, secure=request.url.scheme == "https")
    if not (wanted.changed or wanted.defaults):
        return await db.read(lambda it: store.preferences_of(it, player_on(it, device)))
    await _writer(device, db, request)
    return await db.run(
        lambda it: store.change_preferences(it, device, wanted.changed, wanted.defaults)
    )


@router.put("/devices/{device_id}")
async def rename_device(device_id: str, wanted: Name, device: Writer, db: TheDatabase) -> Name:
    name = sanitize(wanted.name, "name", LONGEST_NAME)
    if not await db.run(lambda it: store.rename_device(it, device, device_id, name)):
        raise HTTPException(404, t("profile.refused.no_device"))
    return Name(name=name)


@router.delete("/devices/{device_id}", status_code=204)
async def remove_device(
    device_id: str, device: ThisCookie, db: TheDatabase, devices: TheDevices
) -> None:
    """It becomes a stranger, with a new and empty profile. Asking again changes nothing."""
    if await db.run(lambda it: store.remove_device(it, device, device_id)):
        await devices.changed()


@router.post("/link", status_code=201)
async def make_link(this: ThisDevice, device: Writer, db: TheDatabase) -> DeviceLink:
    """It adds one device, and takes the place of any earlier link."""
    key = await db.run(lambda it: joining.new_link(it, device, this.device_name))
    return DeviceLink(key=key, seconds=joining.LINK_SECONDS)


@router.delete("/link", status_code=204)
async def withdraw_link(device: ThisCookie, db: TheDatabase) -> None:
    await db.run(lambda it: joining.withdraw_link(it, device))


@router.post("/recovery", status_code=201)
async def make_recovery_code(this: ThisDevice, device: Writer, db: TheDatabase) -> RecoveryCode:
    """It is shown only now, and takes the place of any earlier code."""
    code = await db.run(lambda it: joining.new_recovery_code(it, device, this.device_name))
    return RecoveryCode(code=code)


@router.post("/preview")
async def preview_joining(
    given: Secret, device: ThisCookie, db: TheDatabase, request: Request
) -> JoinPreview:
    """What joining would do. Nothing changes, and a link is not used up."""
    owner = await _owner_of(given, device, db, request)
    return await db.read(lambda it: joining.preview(it, device, owner))


@router.post("/join", status_code=204)
async def join_profile(
    wanted: Joining, device: Writer, db: TheDatabase, devices: TheDevices, request: Request
) -> None:
    """This device's profile, with all of its devices, is merged into that of the secret."""
    if not await joining.join(db, device, wanted, await _owner_of(wanted, device, db, request)):
        raise _wrong(wanted)
    await devices.changed()


async def _owner_of(given: Secret, device: str, db: Database, request: Request) -> str:
    """The limit is checked last, so that guesses sent all at once cannot slip past it."""
    owner = await db.read(lambda it: joining.owner_of(it, given.secret, device))
    guesses: RateLimit = request.app.state.guesses
    address = counted_as(request.client.host if request.client else "") or ""  # Even this machine.
    if not guesses.has_room(address):
        raise HTTPException(429, t("profile.refused.guesses", count=GUESS_MINUTES))
    if owner is None:
        guesses.allows(address)
        raise _wrong(given)
    return owner


def _wrong(given: Secret) -> HTTPException:
    return HTTPException(404, t(f"profile.refused.{joining.why_wrong(given.secret)}"))
