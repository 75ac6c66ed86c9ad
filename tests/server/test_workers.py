import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import psutil
import pytest
from prometheus_client import REGISTRY

import eastwind as ew
from eastwind.bots.levels import LEVELS
from eastwind.bots.plain import plain_move
from eastwind.game.state import State
from eastwind.i18n import t, use_locale
from eastwind.server.core import workers
from eastwind.server.core.workers import WorkerPool
from eastwind.server.replays.finished import FinishedGames
from eastwind.server.reviews.service import ReviewService
from tests.support.arranged import Table
from tests.support.pseudo_locale import PSEUDO, is_marked
from tests.support.waiting import wait_until
from tests.variants.riichi.hands import ALL_RUNS

HERE_AND_IN_A_WORKER = "medium", "hard"


def test_each_level_is_played_by_its_own_player():
    table = Table("riichi", east=ALL_RUNS, south="456m3p234679s117z", draws="5m 7z")
    view = table.play("E riichi").turn_of("S").view("S")
    with closing(WorkerPool()) as pool:
        moves = {level: asyncio.run(pool.choose(view, level)) for level in LEVELS}
    assert moves == {level: choose(view) for level, choose in LEVELS.items()}
    assert moves["easy"] != moves["hard"]


@pytest.fixture
def view():
    game = ew.Game(seed=1)
    state = State.opening(game.rules.variant)
    for event in game.events:
        state.apply(event)
    for level in HERE_AND_IN_A_WORKER:
        assert LEVELS[level](state.views[0]) != plain_move(state.views[0])
    return state.views[0]


@pytest.fixture(scope="module")
def pool():
    with closing(WorkerPool(seconds=2, size=2, niceness=3)) as pool:
        yield pool


def run(pool, work, *arguments):
    return asyncio.run(pool.run(partial(work, *arguments)))


def test_one_worker_starts_when_it_is_needed_and_gives_way():
    others = set(multiprocessing.active_children())
    with closing(WorkerPool(size=2, niceness=3)) as pool:
        assert set(multiprocessing.active_children()) == others
        pids = {run(pool, os.getpid) for _ in range(3)}
        [worker] = set(multiprocessing.active_children()) - others
        assert pids == {worker.pid}
        assert run(pool, os.nice, 0) == min(19, os.nice(0) + 3)
    assert not worker.is_alive()


def test_the_quick_levels_start_no_process(view):
    others = set(multiprocessing.active_children())
    with closing(WorkerPool()) as pool:
        for level in ("easy", "medium"):
            assert asyncio.run(pool.choose(view, level)) == LEVELS[level](view)
        assert set(multiprocessing.active_children()) == others


class NicenessWhenRead:
    def __reduce__(self):
        return os.nice, (0,)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a process has one priority.")
def test_a_job_is_read_at_the_servers_own_priority(pool):
    assert [run(pool, int, NicenessWhenRead()) for _ in range(2)] == [os.nice(0)] * 2


def test_work_is_done_in_the_callers_locale(pool):
    with use_locale(PSEUDO):
        assert is_marked(run(pool, t, "table.coach_failed"))
    assert not is_marked(run(pool, t, "table.coach_failed"))


def test_a_worker_that_is_killed_while_idle_costs_no_move(pool, view):
    os.kill(run(pool, os.getpid), signal.SIGKILL)
    assert asyncio.run(pool.choose(view, "hard")) == LEVELS["hard"](view)


def test_work_whose_process_is_killed_is_done_again(pool, tmp_path):
    mark = tmp_path / "tried"
    work = f"import os; os.path.exists('{mark}') or (os.mkdir('{mark}'), os.kill(os.getpid(), 9))"
    assert run(pool, exec, work) is None
    assert mark.exists()


def test_stuck_work_loses_its_process_and_the_next_is_done(pool):
    stuck = run(pool, os.getpid)
    with pytest.raises(TimeoutError):
        run(pool, time.sleep, 600)
    assert not psutil.pid_exists(stuck)
    assert run(pool, os.getpid) != stuck


@pytest.mark.slow
def test_a_frozen_worker_is_replaced(pool, monkeypatch):
    os.kill(frozen := run(pool, os.getpid), signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(workers, "START_SECONDS", 0)
        with pytest.raises(TimeoutError):
            run(pool, os.getpid)
    assert not psutil.pid_exists(frozen)
    assert run(pool, os.getpid) != frozen


def test_work_in_hand_when_the_pool_closes_is_cancelled():
    async def close_midway(pool):
        await pool.run(os.getpid)
        work = asyncio.create_task(pool.run(partial(time.sleep, 60)))
        await asyncio.sleep(0.3)
        pool.close()
        await asyncio.wait([work])
        return work.cancelled()

    assert asyncio.run(close_midway(WorkerPool()))


def test_a_caller_who_loses_interest_costs_no_process(pool):
    async def give_up():
        first = await pool.run(os.getpid)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(pool.run(partial(time.sleep, 0.3)), 0.01)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        return first, await pool.run(os.getpid)

    first, second = asyncio.run(give_up())
    assert first == second


@pytest.mark.parametrize(("bot", "logged"), [(int, "failed"), (bool, "illegal move")])
@pytest.mark.parametrize("level", HERE_AND_IN_A_WORKER)
def test_a_bots_fault_is_logged_and_counted(pool, view, level, bot, logged, monkeypatch, caplog):
    monkeypatch.setitem(LEVELS, level, bot)
    before = REGISTRY.get_sample_value("eastwind_bot_failures_total")
    assert asyncio.run(pool.choose(view, level)) == plain_move(view)
    assert REGISTRY.get_sample_value("eastwind_bot_failures_total") == before + 1
    assert logged in caplog.text


def test_a_review_that_fails_is_logged_and_counted(pool, caplog):
    async def review():
        ReviewService(FinishedGames(None, None, pool), None).start("game", 0, "no record", None)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    before = REGISTRY.get_sample_value("eastwind_coach_failures_total")
    asyncio.run(review())
    assert REGISTRY.get_sample_value("eastwind_coach_failures_total") == before + 1
    assert "A review failed" in caplog.text


BUSY_SERVER = """
import asyncio, functools
from eastwind.server.core.workers import WorkerPool
work = "import os, time; print(os.getpid(), flush=True); time.sleep(60)"
asyncio.run(WorkerPool(seconds=60).run(functools.partial(exec, work)))
"""


def test_a_busy_worker_dies_with_a_killed_server():
    with subprocess.Popen([sys.executable, "-c", BUSY_SERVER], stdout=subprocess.PIPE) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        server.kill()

    def is_dead():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(is_dead)
