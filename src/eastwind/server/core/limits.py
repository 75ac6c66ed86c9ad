"""How much a server takes from whom. `docs/hosting.md` lists the limits."""

from eastwind.i18n import EastwindError, t

LARGEST_MESSAGE = 4096
LARGEST_BODY = 65_536
MOST_VALUES = 1000
"""In a JSON body. Each may be at fault, and every fault is described on the event loop."""
MOST_FIELDS = 500
"""Headers, cookies and query parameters together."""
LARGEST_RECORD = 5_000_000
MOST_REVIEWS = 20
REVIEWS_A_BROWSER, REVIEWS_AN_ADDRESS = 4, 10
REQUESTS_A_BROWSER, REQUESTS_AN_ADDRESS = 50, 200
"""Under way at once."""
HANDS_IN_A_FORK = 16
MOST_PUZZLES = 500
LONGEST_NAME = 20
LONGEST_CHAT = 200
CHAT_LINES_KEPT = 100
CONNECTIONS_A_SEAT = 4
MOST_WATCHING = 50


class OverQuota(EastwindError):
    """It is answered with status 429."""


class OverLimit(OverQuota):
    def __init__(self, limit: str, **params: object) -> None:
        super().__init__(t(f"table.limit.{limit}", **params))

    def __reduce__(self) -> tuple[object, ...]:
        """From another process it comes worded already."""
        return type(self).__new__, (type(self), *self.args)

    @classmethod
    def check(cls, exceeded: bool, limit: str, **params: object) -> None:
        if exceeded:
            raise cls(limit, **params)
