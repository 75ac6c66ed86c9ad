"""What all of a server's tables share."""

from dataclasses import dataclass

from eastwind.server.bot_pool import BotPool
from eastwind.server.settings import Settings
from eastwind.server.storage import Store


@dataclass(slots=True)
class House:
    settings: Settings
    store: Store
    bots: BotPool
    is_crowded: bool = False
    """Previews cost more than all else in a move, so a crowded server makes them on request."""
