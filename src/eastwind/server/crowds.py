"""Sets the process up for thousands of sockets."""

import asyncio
import gc
import sys
from contextlib import suppress
from itertools import count

SWITCH_SECONDS = 0.001
SWEEP_SECONDS = 0.1
SWEEPS_TO_A_FULL_ONE = 6000


def allow_many_files() -> None:
    with suppress(ImportError, ValueError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def share_time_finely() -> None:
    """A commit takes the interpreter many times, and waits this long each time it is busy."""
    sys.setswitchinterval(SWITCH_SECONDS)


async def sweep_garbage() -> None:
    """Little and often.

    Python collects when allocations outrun frees. In steady play they seldom do, so it would
    gather seconds' worth of objects and then stop every table to go through them.
    """
    gc.freeze()
    gc.set_threshold(20_000, 20, SWEEPS_TO_A_FULL_ONE)
    for sweep in count(1):
        await asyncio.sleep(SWEEP_SECONDS)
        gc.collect(1 if sweep % SWEEPS_TO_A_FULL_ONE else 2)
