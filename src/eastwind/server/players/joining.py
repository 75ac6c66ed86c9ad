"""The two secrets by which a device joins a profile: a short-lived link, and a recovery code."""

import secrets
import time
import unicodedata

from sqlalchemy import Connection, delete, insert, or_, select, update

from eastwind.server.core.dependencies import player_of
from eastwind.server.db.batches import Task, run_in_batches
from eastwind.server.db.database import Database
from eastwind.server.db.schema.players import device_links, devices, players
from eastwind.server.players.devices import player_on
from eastwind.server.players.merging import merge, merging
from eastwind.server.players.schemas import Holdings, Joining, JoinPreview
from eastwind.server.players.store import ProfileError, count, holdings_of, lock, register

LINK_SECONDS = 600
KEY_LENGTH = 32
MOST_DEVICES = 20
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""None that is mistaken for another on paper."""
CODE_LENGTH, GROUP_LENGTH = 20, 4
"""That makes 99 bits, too many to search, so a plain hash keeps a code safe."""


def new_link(db: Connection, device: str, device_name: str | None) -> str:
    """Returns its key. It takes the place of the player's last."""
    player, now = register(db, device, device_name), time.time()
    key = secrets.token_hex(KEY_LENGTH // 2)
    old = or_(device_links.c.player == player, device_links.c.expires < now)
    db.execute(delete(device_links).where(old))
    row = {"player": player, "key": _hash_of(key), "expires": now + LINK_SECONDS}
    db.execute(insert(device_links), row)
    return key


def withdraw_link(db: Connection, device: str) -> None:
    """One that has been used stays, for its device to ask again if it missed the answer."""
    unused = device_links.c.player == lock(db, device), device_links.c.device.is_(None)
    db.execute(delete(device_links).where(*unused))


def new_recovery_code(db: Connection, device: str, device_name: str | None) -> str:
    """It takes the place of the player's last."""
    code = "-".join(
        "".join(secrets.choice(CODE_LETTERS) for _ in range(GROUP_LENGTH))
        for _ in range(CODE_LENGTH // GROUP_LENGTH)
    )
    statement = update(players).where(players.c.player == register(db, device, device_name))
    db.execute(statement.values(recovery=_hash_of(code), recovery_made=time.time()))
    return code


def why_wrong(secret: str) -> str:
    """The key of what to say about one that lets nobody in."""
    by_length = {CODE_LENGTH: "wrong_code", KEY_LENGTH: "wrong_link"}
    return by_length.get(len(_letters_of(secret)), "wrong_length")


def owner_of(db: Connection, secret: str, device: str | None) -> str | None:
    """The player whom the secret would let this device join."""
    link = select(device_links.c.player).where(
        device_links.c.key == _hash_of(secret),
        device_links.c.expires > time.time(),
        or_(device_links.c.device.is_(None), device_links.c.device == device),
    )
    code = select(players.c.player).where(players.c.recovery == _hash_of(secret))
    owner: str | None = db.scalar(code if len(_letters_of(secret)) == CODE_LENGTH else link)
    return owner


def preview(db: Connection, device: str | None, owner: str) -> JoinPreview:
    player = player_on(db, device) if device else None
    yours = _to_merge(db, player) if player and player != owner else None
    return JoinPreview(theirs=holdings_of(db, owner), yours=yours, has_joined=player == owner)


async def join(database: Database, device: str, wanted: Joining, owner: str) -> bool:
    """Says whether the secret held to the end.

    If it is cut short, some games have gone ahead of the device, and joining again brings the rest.
    """
    player = await database.read(lambda db: player_on(db, device))

    def is_wanted(db: Connection) -> bool:
        return lock(db, device) == player and owner_of(db, wanted.secret, device) == owner

    def use_link(db: Connection) -> None:
        used = update(device_links).where(device_links.c.key == _hash_of(wanted.secret))
        db.execute(used.values(device=device))

    def finish(db: Connection) -> None:
        _check_devices(db, player, owner)
        merge(db, register(db, device, wanted.device_name), owner)

    def plan(db: Connection) -> list[Task]:
        if not wanted.merge and _to_merge(db, player):
            raise ProfileError("unconfirmed")
        _check_devices(db, player, owner)
        return [use_link, *merging(db, player, owner), finish]

    if player != owner:
        await run_in_batches(database, await database.read(plan), is_wanted)
    return await database.read(lambda db: player_on(db, device)) == owner


def _check_devices(db: Connection, *both: str) -> None:
    if sum(count(db, devices, devices.c.player == each) or 1 for each in both) > MOST_DEVICES:
        raise ProfileError("devices", count=MOST_DEVICES)


def _to_merge(db: Connection, player: str) -> Holdings | None:
    """A name and preferences alone are not worth a question."""
    it = holdings_of(db, player)
    is_used = it.games or it.scoresheets or it.puzzles or it.lessons or it.clubs or it.devices > 1
    return it if is_used else None


def _letters_of(secret: str) -> str:
    """A code may be typed in either case, in full width, and with or without its dashes."""
    typed = unicodedata.normalize("NFKC", secret).upper()
    return "".join(letter for letter in typed if letter.isascii() and letter.isalnum())


def _hash_of(secret: str) -> str:
    return player_of(_letters_of(secret))
