"""Messages on their way to one page. Whoever sends one never waits for it to be written."""

import asyncio
import types
from collections import deque
from collections.abc import Awaitable, Callable, Generator
from typing import Any

Write = Callable[[str], Awaitable[None]]


class Outbox:
    def __init__(self) -> None:
        self.backlog = 0
        """In characters."""
        self._waiting: deque[str] = deque()
        self._begun: Awaitable[None] | None = None
        self._write: Write | None = None
        self._idle: asyncio.Future[None] | None = None
        self._is_closed = False

    def put(self, text: str) -> None:
        """It is written at once if nothing is ahead of it, which saves waking a task."""
        if self._write and self._idle and not self._idle.done():
            self._begun = _begin(self._write(text))
            if self._begun is None:
                return
        else:
            self._waiting.append(text)
            self.backlog += len(text)
        self._wake()

    def close(self, *, drop: bool = False) -> None:
        self._is_closed = True
        if drop:
            self._waiting.clear()
        self._wake()

    async def carry(self, write: Write) -> None:
        """Write all that is put here, until it is closed and empty."""
        self._write = write
        while self._begun or self._waiting or not self._is_closed:
            if self._begun:
                await self._begun
                self._begun = None
            elif self._waiting:
                self.backlog -= len(self._waiting[0])
                await write(self._waiting.popleft())
            else:
                self._idle = asyncio.get_running_loop().create_future()
                await self._idle

    def _wake(self) -> None:
        if self._idle and not self._idle.done():
            self._idle.set_result(None)


def _begin(work: Awaitable[None]) -> Awaitable[None] | None:
    """Run it until it has to wait, as Python 3.12's eager tasks do. Returns any remainder."""
    steps = work.__await__()
    try:
        return _resume(steps, next(steps))
    except StopIteration:
        return None
    except Exception as error:
        return _fail(error)


@types.coroutine
def _resume(steps: Generator[Any, None, None], awaited: object) -> Generator[Any, None, None]:
    yield awaited
    yield from steps


async def _fail(error: Exception) -> None:
    raise error
