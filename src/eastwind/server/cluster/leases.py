"""Which server owns each table, on PostgreSQL. Only the database's clock is consulted."""

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    cast,
    delete,
    extract,
    func,
    select,
    update,
)
from sqlalchemy.dialects.postgresql import insert

from eastwind.server.db.database import Database
from eastwind.server.db.engine import StorageTrouble
from eastwind.server.db.schema.games import leases, servers

LEASE_SECONDS = 5
SILENCE_SECONDS = 1.2
"""Without a heartbeat, after which a server that has also left the bus is taken for dead."""
FROZEN_SECONDS = 2.5
"""The same for one that is still on the bus, as a frozen one is."""

_NOW = cast(extract("epoch", func.clock_timestamp()), Double)
_ALIVE = select(servers.c.name).where(servers.c.alive_until > _NOW)


class Leases:
    """A server whose leases have run out never gets them back. It enlists under a new name."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def enlist(self, name: str) -> None:
        def add(db: Connection) -> None:
            db.execute(delete(servers).where(servers.c.alive_until < _NOW - LEASE_SECONDS))
            db.execute(delete(leases).where(leases.c.owner.not_in(select(servers.c.name))))
            db.execute(insert(servers).values(name=name, alive_until=_NOW + LEASE_SECONDS))

        def fence(db: Connection) -> None:
            if db.scalar(is_alive) is None:
                raise StorageTrouble("error.lease_lost")

        # The lock lasts until the commit, and `take` has to wait for it. A heartbeat does not.
        is_alive = _ALIVE.where(servers.c.name == name).with_for_update(read=True, key_share=True)
        await self._db.run(add)
        self._db.fence = fence

    async def renew(self, name: str, *, evicts: bool = False) -> set[str]:
        """Returns the servers that are alive. This one is not among them if it was too late.

        It `evicts` those that seem frozen, but waits for none that froze in a transaction.
        """
        # If this beat is late too, it is the database that has stalled.
        own = select(servers.c.name).where(servers.c.name == name, ~_is_silent(SILENCE_SECONDS))
        silent = select(servers.c.name).where(
            _is_silent(FROZEN_SECONDS), own.correlate(None).exists()
        )
        evict = delete(servers).where(servers.c.name.in_(silent.with_for_update(skip_locked=True)))

        def beat(db: Connection) -> set[str]:
            if evicts:
                db.execute(evict)
            in_time = servers.c.name == name, servers.c.alive_until > _NOW
            db.execute(update(servers).where(*in_time).values(alive_until=_NOW + LEASE_SECONDS))
            return set(db.scalars(_ALIVE))

        return await self._db.run(beat, urgent=True)

    async def resign(self, name: str) -> None:
        await self._db.run(lambda db: db.execute(delete(servers).where(servers.c.name == name)))

    async def evict_if_silent(self, name: str) -> None:
        """This is safe even if it lives, since it can then write nothing."""
        evict = delete(servers).where(servers.c.name == name, _is_silent(SILENCE_SECONDS))
        await self._db.run(lambda db: db.execute(evict))

    async def take(self, table_id: str, name: str) -> str:
        """Returns the owner, which is this server unless another that is alive has the table."""
        theirs = select(leases.c.owner).where(
            leases.c.table_id == table_id, leases.c.owner.in_(_ALIVE)
        )
        owner = select(leases.c.owner).where(leases.c.table_id == table_id).scalar_subquery()
        evict = delete(servers).where(servers.c.name == owner, servers.c.alive_until <= _NOW)
        claim = insert(leases).values(table_id=table_id, owner=name)
        claim = claim.on_conflict_do_update(
            index_elements=[leases.c.table_id],
            set_={"owner": name},
            where=leases.c.owner.not_in(select(servers.c.name)),
        )

        def work(db: Connection) -> str:
            db.execute(evict)
            db.execute(claim)
            if owner := db.scalar(theirs):
                return str(owner)
            raise StorageTrouble("error.lease_lost")

        return await self._db.run(work)

    async def release(self, table_id: str, name: str) -> None:
        own = leases.c.table_id == table_id, leases.c.owner == name
        await self._db.run(lambda db: db.execute(delete(leases).where(*own)))


def _is_silent(seconds: float) -> ColumnElement[bool]:
    return servers.c.alive_until < _NOW + (LEASE_SECONDS - seconds)
