"""Tables and their events in a database."""

from eastwind.server.storage.database import StorageError
from eastwind.server.storage.store import Store, StoredTable

__all__ = ["StorageError", "Store", "StoredTable"]
