"""Guards an SQLite file against a second server, and against being deleted while in use."""

import glob
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from math import inf
from pathlib import Path

from eastwind.i18n import t
from eastwind.server.db.engine import StorageError, StorageTrouble, explained, file_of, url_of

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


@contextmanager
def sole_server(address: str) -> Iterator[None]:
    """Raises `StorageError` if another server has the file. Backups are not kept out."""
    if (path := file_of(url_of(address))) is None:
        yield
        return
    _refuse_to_replace(path.resolve())
    # SQLite's own lock on a file beside it works on every system, and ends with its process.
    with explained(address):
        path.parent.mkdir(parents=True, exist_ok=True)
        lock_file = Path(f"{path.resolve()}-lock")
        lock = sqlite3.connect(lock_file, timeout=0)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(t("hosting.database_in_use", database=path)) from None
            raise
    try:
        yield
    finally:
        lock.close()
        with suppress(OSError):
            lock_file.unlink()


def _refuse_to_replace(path: Path) -> None:
    """A supervisor would start the server again on a new, empty file, and nobody might notice."""
    copies = path.parent.glob(_rescue_of(Path(glob.escape(path.name)), "*").name)
    if not path.exists() and (latest := max(copies, default=None)):
        raise StorageError(t("hosting.database_rescued", database=path, copy=latest))


class FileGone(StorageTrouble):
    """It passes if the file is put back."""


class FileWatch:
    """SQLite goes on writing to a deleted file, and all of that is gone when it is closed."""

    def __init__(self, path: Path) -> None:
        """The database must be open, and stay so."""
        self._path = path.resolve()
        self._files = self._path, Path(f"{self._path}-wal")
        self._opened = self._identity()
        self._rescue_at = 0.0

    def check(self) -> None:
        if self._identity() != self._opened:
            raise FileGone("hosting.database_gone")
        self._rescue_at = 0.0

    def rescue(self, connection: sqlite3.Connection) -> None:
        """Copies what an open connection still holds to a new file, once for each loss."""
        if time.monotonic() < self._rescue_at:
            return
        log.error("%s or its -wal file has been deleted, moved or replaced", self._path)
        copy = _rescue_of(self._path, datetime.now().strftime("%Y%m%d-%H%M%S-%f"))
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.touch(mode=0o600, exist_ok=False)  # It has the walls of games in play.
            with closing(sqlite3.connect(copy)) as rescued:
                connection.backup(rescued)
        except (OSError, sqlite3.Error) as error:
            self._rescue_at = time.monotonic() + RETRY_SECONDS
            log.error("The games could not be copied to %s: %s", copy, error)
            with suppress(OSError):
                copy.unlink()
        else:
            self._rescue_at = inf
            log.error("Every game has been copied to %s. Start the server on that file", copy)

    def _identity(self) -> list[int | None]:
        return list(map(_inode, self._files))


def _rescue_of(path: Path, when: str) -> Path:
    return path.with_stem(f"{path.stem}-rescued-{when}")


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
