"""Tables and their events in a database."""

from eastwind.server.storage.database import StorageError, StorageTrouble
from eastwind.server.storage.store import Store
from eastwind.server.storage.tables import Room, StoredTable

__all__ = ["Room", "StorageError", "StorageTrouble", "Store", "StoredTable"]
