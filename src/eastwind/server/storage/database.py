"""Opens a database and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from eastwind.words import EastwindError, say

MIGRATIONS = Path(__file__).with_name("migrations")
LOCK_SECONDS = 1


class StorageError(EastwindError):
    """A database that cannot be used."""


class StorageTrouble(StorageError):
    """One that may pass, such as a full disk or a lock. What was being written is not stored."""


def open_database(address: str) -> Engine:
    """`address` is an SQLite URL, or just the file's path."""
    name = say("error.database_address")
    try:
        url = _url(address)
        name = url.render_as_string(hide_password=True)
        if url.get_backend_name() != "sqlite":
            raise StorageError(say("error.database_kind", database=name))
        if url.database and url.database != ":memory:":
            Path(url.database).parent.mkdir(parents=True, exist_ok=True)
        engine = create_engine(url, connect_args={"timeout": LOCK_SECONDS})
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin)
        _migrate(engine)
    except CommandError as error:
        raise StorageError(say("error.database_newer", database=name)) from error
    except (SQLAlchemyError, sqlite3.Error, OSError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise StorageError(say("error.database_unusable", database=name, cause=cause)) from error
    return engine


def _url(address: str) -> URL:
    if "://" in address:
        return make_url(address)
    return URL.create("sqlite", database=str(Path(address).expanduser()))


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # Left to itself the driver runs schema changes outside any transaction.
    connection.isolation_level = None
    for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {setting}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
