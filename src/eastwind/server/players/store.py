"""A profile's own rows: its devices and its preferences. All of this runs inside a transaction."""

import time
from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, Table, delete, func, insert, select, union, update

from eastwind.i18n import EastwindError, t
from eastwind.server.core.dependencies import player_of
from eastwind.server.core.sanitizing import shortened_name
from eastwind.server.db.schema.clubs import clubs, members, organisers
from eastwind.server.db.schema.games import puzzles, scoresheets, seats, tables
from eastwind.server.db.schema.players import device_links, devices, players, preferences
from eastwind.server.players.devices import player_on
from eastwind.server.players.schemas import MOST_PREFERENCES, Device, Holdings
from eastwind.server.tables.former_players import unknown_player

LARGEST_PREFERENCES = 60_000
"""In characters, all told."""
PROFILES_LOCK = 0x7072_6F66_696C_6573
"""Any number that is ours alone, for PostgreSQL's advisory locks."""


class ProfileError(EastwindError):
    def __init__(self, why: str, **params: object) -> None:
        super().__init__(t(f"profile.refused.{why}", **params))


def lock(db: Connection, device: str) -> str:
    """The device's player, who stays that until the transaction ends.

    Changes to profiles are few and short, so all servers make them one at a time.
    """
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(PROFILES_LOCK)))
    return player_on(db, device)


def count(db: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return db.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one()


def is_stored(db: Connection, device: str) -> bool:
    return bool(count(db, players, players.c.player == player_on(db, device)))


def register(db: Connection, device: str, name: str | None = None) -> str:
    """Does as `lock`, and gives the device and its player their rows if they have none."""
    player, now = lock(db, device), time.time()
    this = devices.c.id == device
    if not count(db, players, players.c.player == player):
        db.execute(insert(players).values(player=player, created=now))
    if not count(db, devices, this):
        db.execute(insert(devices).values(id=device, player=player))
    db.execute(update(devices).where(this, devices.c.added.is_(None)).values(added=now, seen=now))
    if name := shortened_name(name or ""):
        db.execute(update(devices).where(this, devices.c.name.is_(None)).values(name=name))
    return player


def holdings_of(db: Connection, player: str) -> Holdings:
    chosen = preferences_of(db, player)
    seated = select(seats.c.table_id).where(seats.c.player == player, ~seats.c.has_left)
    hosted = select(tables.c.id).where(tables.c.host == player).correlate(None)
    in_clubs = (select(it.c.club_id).where(it.c.player == player) for it in (members, organisers))
    return Holdings(
        name=shortened_name(chosen.get("name", "")) or None,
        games=count(db, tables, tables.c.id.in_(seated.union(hosted)), ~tables.c.closed),
        scoresheets=count(db, scoresheets, scoresheets.c.player == player),
        puzzles=count(db, puzzles, puzzles.c.player == player),
        lessons=sum(name.startswith("lesson.") and name.endswith(".done") for name in chosen),
        devices=count(db, devices, devices.c.player == player) or 1,
        clubs=count(db, clubs, clubs.c.id.in_(union(*in_clubs)), ~clubs.c.deleted),
    )


def recovery_made(db: Connection, player: str) -> float | None:
    made: float | None = db.scalar(
        select(players.c.recovery_made).where(players.c.player == player)
    )
    return made


# Devices


def shown_id(device: str) -> str:
    """A first device's own id is its player's, which is shown to nobody."""
    return player_of(device)[:16]


def devices_of(db: Connection, player: str, this: str) -> list[Device]:
    """The oldest first."""
    rows = db.execute(select(devices).where(devices.c.player == player).order_by(devices.c.added))
    return [
        Device(
            id=shown_id(it.id), name=it.name, added=it.added, seen=it.seen, is_this=it.id == this
        )
        for it in rows
    ] or [Device(id=shown_id(this), name=None, added=None, seen=None, is_this=True)]


def rename_device(db: Connection, this: str, shown: str, name: str) -> bool:
    """Says whether the player has such a device."""
    device = _device_shown_as(db, register(db, this), shown)
    if device:
        db.execute(update(devices).where(devices.c.id == device).values(name=name))
    return bool(device)


def remove_device(db: Connection, this: str, shown: str) -> bool:
    """Says whether the player has such a device."""
    player = lock(db, this)
    is_alone = count(db, devices, devices.c.player == player) <= 1
    if shown == shown_id(this) and is_alone and not recovery_made(db, player):
        raise ProfileError("last_device")
    if device := _device_shown_as(db, player, shown):
        make_stranger(db, device)
        db.execute(delete(device_links).where(device_links.c.player == player))  # It may hold one.
    return bool(device)


def make_stranger(db: Connection, device: str) -> None:
    db.execute(delete(devices).where(devices.c.id == device))
    db.execute(insert(devices).values(id=device, player=unknown_player(), moved=time.time()))


def _device_shown_as(db: Connection, player: str, shown: str) -> str | None:
    own = db.scalars(select(devices.c.id).where(devices.c.player == player)).all()
    return next((device for device in own if shown_id(device) == shown), None)


# Preferences


def preferences_of(db: Connection, player: str) -> dict[str, str]:
    rows = db.execute(select(preferences).where(preferences.c.player == player))
    return {row.name: row.value for row in rows}


def change_preferences(
    db: Connection, device: str, changed: Mapping[str, str], defaults: Mapping[str, str]
) -> dict[str, str]:
    """Returns all of them."""
    player = register(db, device)
    before = preferences_of(db, player)
    after = {**defaults, **before, **changed}
    if len(after) > MOST_PREFERENCES or _size(after) > max(LARGEST_PREFERENCES, _size(before)):
        raise ProfileError("preferences", count=MOST_PREFERENCES, size=LARGEST_PREFERENCES)
    new = {name: value for name, value in after.items() if before.get(name) != value}
    if new:
        these = preferences.c.player == player, preferences.c.name.in_(new)
        db.execute(delete(preferences).where(*these))
        rows = [{"player": player, "name": name, "value": value} for name, value in new.items()]
        db.execute(insert(preferences), rows)
    return after


def _size(chosen: Mapping[str, str]) -> int:
    return sum(len(name) + len(value) for name, value in chosen.items())
