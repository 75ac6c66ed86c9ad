"""Puts the routes and the browser app together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from eastwind.server.hall import Hall
from eastwind.server.problems import first_fault
from eastwind.server.protocol import Problem
from eastwind.server.routes import router
from eastwind.server.settings import Settings
from eastwind.words import EastwindError

STATIC = Path(__file__).with_name("static")
PAGES = ("/", "/customize", "/table/{table_id}")


def create_app(settings: Settings) -> FastAPI:
    """Raises `StorageError` at once if the database cannot be used."""
    app = FastAPI(title="Eastwind", lifespan=_lifespan, docs_url=None, redoc_url=None)
    app.state.hall = Hall(settings)
    app.add_middleware(GZipMiddleware)
    app.add_exception_handler(EastwindError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.include_router(router)
    for path in PAGES:
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/", StaticFiles(directory=STATIC))
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    await app.state.hall.close()


async def _page() -> FileResponse:
    return FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})


async def _refuse(_: Request, error: Exception) -> JSONResponse:
    reason = (
        first_fault(error.errors()) if isinstance(error, RequestValidationError) else str(error)
    )
    return JSONResponse(Problem(reason=reason).model_dump(), status_code=400)
