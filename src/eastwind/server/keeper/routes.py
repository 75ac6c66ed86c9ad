"""The score keeper. Nothing of it stays in memory between requests."""

import secrets
import time
from base64 import b32encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import APIRouter, Depends, Header, HTTPException, Request, Response

from eastwind.i18n import t
from eastwind.keeper.session import Session, SessionGame
from eastwind.rules import ruleset
from eastwind.server.core.dependencies import (
    Player,
    StoredId,
    TheWorkers,
    count_opening,
    from_app,
    player_of,
    renew_cookie,
    set_cookie,
)
from eastwind.server.core.responses import RawJSON
from eastwind.server.core.workers import WorkerPool
from eastwind.server.keeper import jobs
from eastwind.server.keeper.edits import sanitize_names
from eastwind.server.keeper.schemas.answers import (
    EntryLine,
    KeeperLink,
    ScoresheetListing,
    SessionView,
)
from eastwind.server.keeper.schemas.requests import Change, NewSession, RecordEntry
from eastwind.server.keeper.store import Scoresheet, ScoresheetStore, UnreadScoresheet

MOST_LISTED = 20
ID_LENGTH = 10
LONG_BODY = 50_000
"""Characters, which hold a few hundred entries."""

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

router = APIRouter(prefix="/api")

TheScoresheets = Annotated[ScoresheetStore, from_app("scoresheets")]


@dataclass(frozen=True, slots=True)
class Caller:
    request: Request
    response: Response
    player: Player
    key: Annotated[str, Header(alias="Keeper-Key")] = ""

    def may_edit(self, scoresheet: UnreadScoresheet) -> bool:
        """By the key if one is given, or else by the cookie of the browser that started it."""
        has_started = self.player == scoresheet.player
        if has_started:
            renew_cookie(self.request, self.response)
        return (
            secrets.compare_digest(player_of(self.key), scoresheet.key) if self.key else has_started
        )

    def answer(self, body: bytes) -> Response:
        """With its renewed cookie."""
        return RawJSON(body, headers=self.response.headers)


TheCaller = Annotated[Caller, Depends()]


@router.post("/kept", status_code=201)
async def start_scoresheet(
    wanted: NewSession, store: TheScoresheets, request: Request, response: Response
) -> KeeperLink:
    rules = ruleset(wanted.preset, **wanted.changes)
    names = sanitize_names(rules.variant, wanted.names)
    count_opening(request)
    key = wanted.key or secrets.token_urlsafe(16)
    link, now = KeeperLink(id=_id_for(key), key=key), time.time()
    session = Session(names, (SessionGame(rules.variant.layout.seats, clock_started=now),))
    player = await set_cookie(request, response)
    await store.add(Scoresheet(link.id, now, rules, player, player_of(link.key), 0, session))
    return link


@router.get("/kept", response_model=list[ScoresheetListing])
async def list_my_scoresheets(
    store: TheScoresheets, workers: TheWorkers, player: Player, before: float | None = None
) -> Response:
    """Those that this browser started, the newest first. For more, ask for those `before`."""
    found = await store.started_by(player, MOST_LISTED, before) if player else []
    if not found:
        return RawJSON(b"[]")
    return RawJSON(await workers.run(partial(jobs.listings, found), background=_is_long(*found)))


@router.get("/kept/{scoresheet_id}", response_model=SessionView | None)
async def read_scoresheet(
    scoresheet_id: StoredId,
    store: TheScoresheets,
    workers: TheWorkers,
    caller: TheCaller,
    known: str | None = None,
) -> Response:
    """Null if its stamp is still the `known` one."""
    caller.response.headers["Cache-Control"] = "no-store"
    stored = await _load(store, scoresheet_id)
    return caller.answer(await _run(workers, jobs.view, stored, known, caller.may_edit(stored)))


@router.post("/kept/{scoresheet_id}/edits", response_model=SessionView)
async def edit_scoresheet(
    scoresheet_id: StoredId,
    change: Change,
    store: TheScoresheets,
    workers: TheWorkers,
    caller: TheCaller,
) -> Response:
    for _ in range(2):  # It may lose the race to its own copy, and is then answered as that was.
        stored = await _load(store, scoresheet_id)
        if not caller.may_edit(stored):
            raise HTTPException(403, t("keeper.refused.not_keeper"))
        revision, page = await _run(workers, jobs.edit, stored, change)
        if page is None:
            break
        if revision is None or await store.save(revision):
            return caller.answer(page)
    raise HTTPException(409, t("keeper.refused.stale"))


@router.post("/kept/{scoresheet_id}/preview", response_model=EntryLine)
async def preview_entry(
    scoresheet_id: StoredId, edit: RecordEntry, store: TheScoresheets, workers: TheWorkers
) -> Response:
    """The line that this edit would make. Nothing is stored."""
    return RawJSON(await _run(workers, jobs.preview, await _load(store, scoresheet_id), edit))


@router.get("/kept/{scoresheet_id}/csv")
async def download_spreadsheet(
    scoresheet_id: StoredId, store: TheScoresheets, workers: TheWorkers
) -> Response:
    stored = await _load(store, scoresheet_id)
    day = time.strftime("%Y-%m-%d", time.gmtime(stored.created))
    name = f"eastwind-{day}-{stored.preset}-{stored.id}.csv"
    return Response(
        await _run(workers, jobs.csv, stored),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


async def _load(store: ScoresheetStore, scoresheet_id: str) -> UnreadScoresheet:
    stored = await store.find(scoresheet_id)
    if stored is None:
        raise HTTPException(404, t("keeper.refused.not_found"))
    return stored


async def _run(
    workers: WorkerPool,
    job: Callable[[UnreadScoresheet, float, *Ts], T],
    stored: UnreadScoresheet,
    *arguments: *Ts,
) -> T:
    work = partial(job, stored, time.time(), *arguments)
    return await workers.run(work, background=_is_long(stored))


def _is_long(*stored: UnreadScoresheet) -> bool:
    return sum(len(each.body) for each in stored) > LONG_BODY


def _id_for(key: str) -> str:
    """The same key gives the same address, which tells nothing of the key."""
    return b32encode(bytes.fromhex(player_of(key))).decode().lower()[:ID_LENGTH]
