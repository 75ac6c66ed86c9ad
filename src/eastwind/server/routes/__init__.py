"""The server's addresses. `docs/protocol.md` lists them."""

from eastwind.server.routes import learning, replays, running, tables

ROUTERS = (running.router, tables.router, replays.router, learning.router)
