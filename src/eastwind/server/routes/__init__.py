"""The server's addresses. `docs/protocol.md` lists them."""

from eastwind.server.routes import learning, replays, tables

ROUTERS = (tables.router, replays.router, learning.router)
