"""The server's addresses. `docs/protocol.md` lists them."""

from eastwind.server.routes import tables

ROUTERS = (tables.router,)
