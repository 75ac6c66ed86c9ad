"""An outside program that answers a line with a line, and may hang or die."""

import os
import signal
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from eastwind.words import say

LONGEST_ANSWER = 100_000
EXTRA_SECONDS_TO_START = 20


class Misconduct(Exception):
    """What an outside bot did wrong, in words."""


class Program:
    def __init__(self, command: Sequence[str], seconds: float) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            raise Misconduct(say("arena.cannot_start", cause=error.strerror)) from None
        self._seconds = seconds
        self._has_answered = False
        self._thread = ThreadPoolExecutor(1)

    def ask(self, line: str) -> str:
        seconds = self._seconds + (0 if self._has_answered else EXTRA_SECONDS_TO_START)
        try:
            answer = self._thread.submit(self._exchange, line).result(seconds)
        except TimeoutError:
            raise Misconduct(say("arena.hung", seconds=seconds)) from None
        if not answer:
            raise Misconduct(say("arena.died"))
        self._has_answered = True
        return answer.decode(errors="replace").strip()

    def _exchange(self, line: str) -> bytes:
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        try:
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()
        except OSError:
            return b""
        answer: bytes = self._process.stdout.readline(LONGEST_ANSWER)
        return answer

    def close(self) -> None:
        if hasattr(os, "killpg"):  # A wrapper script's children would keep the pipes open.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._thread.shutdown()
        with suppress(OSError):
            self._process.communicate()
