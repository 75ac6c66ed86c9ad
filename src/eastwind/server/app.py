"""Joins the features into one app, and makes the services that their routes depend on."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.datastructures import State

from eastwind.i18n import EastwindError, t
from eastwind.server import language
from eastwind.server.analysis import routes as analysis
from eastwind.server.browser_app import add_browser_app
from eastwind.server.calculator import routes as calculator
from eastwind.server.clubs import routes as clubs
from eastwind.server.cluster.leases import Leases
from eastwind.server.core.clock import SystemClock
from eastwind.server.core.locale import LocaleMiddleware
from eastwind.server.core.middleware import SecurityMiddleware
from eastwind.server.core.rate_limits import ConnectionLimiter
from eastwind.server.core.settings import Settings
from eastwind.server.core.tuning import collect_garbage
from eastwind.server.core.workers import WorkerPool
from eastwind.server.db.database import Database
from eastwind.server.db.engine import require, url_of
from eastwind.server.db.expiry import keep_expiring
from eastwind.server.keeper import routes as keeper
from eastwind.server.keeper.store import ScoresheetStore
from eastwind.server.lessons import routes as lessons
from eastwind.server.mistakes import routes as mistakes
from eastwind.server.monitoring import routes as monitoring
from eastwind.server.players import routes as players
from eastwind.server.players.devices import Devices
from eastwind.server.presets import routes as presets
from eastwind.server.puzzles import routes as puzzles
from eastwind.server.puzzles.service import PuzzleService
from eastwind.server.puzzles.store import PuzzleStore
from eastwind.server.refusals import add_refusals
from eastwind.server.replays import routes as replays
from eastwind.server.replays.finished import FinishedGames
from eastwind.server.replays.store import AnalysisStore
from eastwind.server.reviews import routes as reviews
from eastwind.server.reviews.service import ReviewService
from eastwind.server.reviews.store import ReviewStore
from eastwind.server.setup import routes as setup
from eastwind.server.tables import routes as tables
from eastwind.server.tables.registry import TableRegistry
from eastwind.server.tables.store import TableStore
from eastwind.server.tournaments import routes as tournaments

FEATURES = (
    monitoring,
    language,
    presets,
    tables,
    replays,
    reviews,
    puzzles,
    mistakes,
    lessons,
    calculator,
    analysis,
    keeper,
    setup,
    players,
    clubs,
    tournaments,
)


def create_app(
    settings: Settings, address: str | None = None, clock: SystemClock | None = None
) -> FastAPI:
    """`address` is for other devices. Raises `StorageError` if the database cannot be used."""
    app = FastAPI(title="Eastwind", lifespan=_lifespan, docs_url=None, redoc_url=None)
    _add_services(app.state, settings, clock or SystemClock())
    app.state.address = address
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(SecurityMiddleware)
    app.add_middleware(LocaleMiddleware)
    add_refusals(app)
    for feature in FEATURES:
        app.include_router(feature.router)
    add_browser_app(app)
    return app


def _add_services(state: State, settings: Settings, clock: SystemClock) -> None:
    if settings.bus and url_of(settings.db).get_backend_name() != "postgresql":
        raise EastwindError(t("error.bus_needs_postgresql"))
    state.db = db = Database(settings.db)
    state.limiter = ConnectionLimiter(settings)
    state.workers = WorkerPool(seconds=30, size=3, niceness=10)
    state.tables = registry = TableRegistry(settings, TableStore(db), clock)
    state.finished = finished = FinishedGames(registry, AnalysisStore(db), state.workers)
    state.reviews = ReviewService(finished, ReviewStore(finished.store))
    state.puzzles = PuzzleService(finished, state.reviews.store, PuzzleStore(db))
    state.scoresheets = ScoresheetStore(db)
    state.devices = Devices(db, registry)
    if settings.bus:
        require("redis")
        from eastwind.server.cluster.member import Member

        registry.share_with(Member(settings.bus, Leases(db), registry.join, registry.stop_tables))


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    await app.state.tables.open()
    registry = app.state.tables
    collecting = asyncio.create_task(collect_garbage(registry.awake))
    expiring = asyncio.create_task(keep_expiring(app.state.db, registry.settings, registry.awake))
    watching = asyncio.create_task(app.state.db.watch_file())
    yield
    collecting.cancel()
    expiring.cancel()
    await app.state.tables.close()
    await app.state.reviews.close()
    app.state.workers.close()
    watching.cancel()
    await asyncio.wait([watching])
    app.state.db.close()
