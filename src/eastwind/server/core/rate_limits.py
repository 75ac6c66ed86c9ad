"""Counts what each address and connection asks for, and refuses what is too much."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from eastwind.i18n import t
from eastwind.server.core.limits import OverLimit, OverQuota
from eastwind.server.core.settings import Settings
from eastwind.server.core.visitors import Visitor, counted_as

_SERIALS = count()


class RateLimit:
    """So many in a window of so many seconds, which opens with the first of them."""

    def __init__(self, most: int, seconds: int) -> None:
        self._limit = RateLimitItemPerSecond(most, seconds, namespace=str(next(_SERIALS)))
        self._windows = _windows(seconds)

    def allows(self, who: str = "") -> bool:
        """Counts one more. Each `who` is counted apart."""
        return self._windows.hit(self._limit, who)

    def has_room(self, who: str = "") -> bool:
        """Counts nothing."""
        return self._windows.test(self._limit, who)


@cache
def _windows(seconds: int) -> FixedWindowRateLimiter:
    """One store for each length of window, so that long windows do not slow the short ones.

    A store in use has a thread that keeps going through all of its keys. With moving windows
    it would never drop one.
    """
    return FixedWindowRateLimiter(MemoryStorage())


class Quota:
    """How many of something one browser, and one address, may have under way."""

    def __init__(self, name: str, a_browser: int, an_address: int) -> None:
        self._name, self._a_browser, self._an_address = name, a_browser, an_address
        self._taken = Counter[Visitor | str]()

    def take(self, visitor: Visitor | None) -> None:
        """Raises `OverQuota`. The server's own work is not counted."""
        shares = self._shares(visitor)
        if any(self._taken[who] >= most for who, most in shares.items()):
            raise OverQuota(t(f"hosting.limit.{self._name}"))
        self._taken.update(shares.keys())

    def give_back(self, visitor: Visitor | None) -> None:
        for who in self._shares(visitor):
            self._taken[who] -= 1
            if not self._taken[who]:
                del self._taken[who]

    def _shares(self, visitor: Visitor | None) -> dict[Visitor | str, int]:
        shares: dict[Visitor | str, int] = {visitor: self._a_browser} if visitor else {}
        if visitor and visitor.address:
            shares[visitor.address] = self._an_address
        return shares


class ConnectionLimiter:
    """Counts by address. This machine is exempt, since a proxy may bring everyone from it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._connections = Counter[str | None]()
        self.total = 0
        self._openings = RateLimit(settings.tables_an_hour, 3600)

    @contextmanager
    def connection(self, host: str) -> Iterator[None]:
        address, most = counted_as(host), self._settings.connections_an_address
        OverLimit.check(self.total >= self._settings.most_connections, "full")
        OverLimit.check(bool(address) and self._connections[address] >= most, "address", count=most)
        self.total += 1
        self._connections[address] += 1
        try:
            yield
        finally:
            self.total -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    def opening(self, host: str) -> None:
        address, most = counted_as(host), self._settings.tables_an_hour
        if address is not None:
            OverLimit.check(not self._openings.allows(address), "openings", count=most)
