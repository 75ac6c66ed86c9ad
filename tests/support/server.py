"""A real server in a process of its own, on loopback."""

import re
import subprocess
import sys
import tempfile

import httpx

from tests.support.preloaded import Forked

FRESH = (sys.executable, "-m", "eastwind")
"""The `command` for a test that needs a new interpreter."""


class Server:
    tls = None

    def __init__(self, database, *options, command=None, **process):
        """With no `command`, it is forked where that is safe."""
        self._command = command or (None if sys.platform == "linux" else FRESH)
        self._arguments = ["--no-browser", "--db", str(database), *options]
        self._settings = process
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.port = 0

    def start(self):
        """Starting again keeps the port."""
        arguments = [*self._arguments, "--port", str(self.port)]
        if self._command:
            self.process = subprocess.Popen(
                [*self._command, *arguments],
                stdout=subprocess.PIPE,
                stderr=self._errors,
                text=True,
                **self._settings,
            )
        else:
            self.process = Forked(arguments, self._errors, **self._settings)
        address = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert address, self.errors
        self.url, self.port = address[0], int(address[1])
        self._get("/healthz").raise_for_status()
        return self

    def _get(self, path):
        # Plain HTTP needs no certificates, and loading them takes 40 ms.
        return httpx.get(self.url + path, timeout=60, trust_env=False, verify=False)

    def kill(self):
        """As `kill -9`."""
        self.process.kill()
        self._reap()

    def stop(self):
        self.process.terminate()
        self._reap()

    def _reap(self):
        self.process.wait(30)
        self.process.stdout.close()

    def metric(self, name):
        text = self._get("/metrics").text
        return float(re.search(rf"^eastwind_{name} (\S+)", text, re.MULTILINE)[1])

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._errors.close()
