"""Puts the routes and the browser app together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from eastwind.server.crowds import sweep_garbage
from eastwind.server.guards import Guards
from eastwind.server.hall import Hall
from eastwind.server.limits import OverLimit
from eastwind.server.problems import first_fault
from eastwind.server.protocol.message import Problem
from eastwind.server.routes import ROUTERS
from eastwind.server.settings import Settings
from eastwind.server.storage import StorageTrouble
from eastwind.server.visitors import welcome
from eastwind.words import EastwindError, say

STATIC = Path(__file__).with_name("static")
PAGES = (
    *("/", "/customize", "/games", "/t/{table_id}", "/table/{table_id}"),
    *("/learn", "/lesson/{name}", "/drill/{kind}", "/rules/{name}", "/replay", "/replay/{game_id}"),
    *("/calculator", "/sheets", "/keeper", "/keeper/{kept_id}", "/setup"),
)


def create_app(settings: Settings, address: str | None = None) -> FastAPI:
    """`address` is for other devices. Raises `StorageError` if the database cannot be used."""
    app = FastAPI(title="Eastwind", lifespan=_lifespan, docs_url=None, redoc_url=None)
    app.state.hall = Hall(settings)
    app.state.address = address
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guards)
    for fault in (EastwindError, RequestValidationError, HTTPException, TimeoutError):
        app.add_exception_handler(fault, _refuse)
    for router in ROUTERS:
        app.include_router(router)
    for path in PAGES:
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/", StaticFiles(directory=STATIC))
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    await app.state.hall.open()
    sweeping = asyncio.create_task(sweep_garbage())
    yield
    sweeping.cancel()
    await app.state.hall.close()


async def _page(request: Request) -> FileResponse:
    page = FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache, private"})
    if "table_id" in request.path_params:  # A friend needs a secret to sit down with.
        welcome(request, page)
    return page


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    status, reason = 400, str(error)
    if isinstance(error, RequestValidationError):
        reason = first_fault(error.errors())
    elif isinstance(error, HTTPException):
        status, reason = error.status_code, error.detail
    elif isinstance(error, TimeoutError):
        status, reason = 503, say("table.refused.busy")
    elif isinstance(error, OverLimit | StorageTrouble):
        status = 429 if isinstance(error, OverLimit) else 503
    return JSONResponse(Problem(reason=reason).model_dump(), status_code=status)
