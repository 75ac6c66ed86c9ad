"""Starts `python -m eastwind` without its seconds of imports, by forking a process that has them.

Under multiprocessing's fork server it would share a resource tracker with the tests, and skip the
interpreter's own way out. Here it has its own tracker, arguments, environment and exit code.
"""

import atexit
import gc
import json
import os
import runpy
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from multiprocessing.connection import wait
from pathlib import Path

PRELOADED = ("eastwind.cli", "eastwind.server.launch", "h11", "uvloop", "websockets.server")


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    returncode = None

    def __init__(self, arguments, stderr, env=None, cwd="."):
        self.args = list(map(str, arguments))
        order = [self.args, dict(env or os.environ), str(Path(cwd).absolute())]
        (self._line, far_end), (reader, writer) = socket.socketpair(), os.pipe()
        with far_end:
            socket.send_fds(_fork_server(), [b"."], [far_end.fileno(), writer, stderr.fileno()])
        os.close(writer)
        self.stdout = os.fdopen(reader)
        self._line.sendall(json.dumps(order).encode())
        self._line.shutdown(socket.SHUT_WR)
        self.pid = self._read_number()

    def _read_number(self):
        return int(self._line.recv(10, socket.MSG_WAITALL))

    def wait(self, timeout=None):
        if self._has_ended(timeout):
            return self.returncode
        raise subprocess.TimeoutExpired(self.args, timeout)

    def poll(self):
        return self.returncode if self._has_ended(0) else None

    def _has_ended(self, timeout):
        if self.returncode is None and wait([self._line], timeout):
            with self._line:
                self.returncode = self._read_number()
        return self.returncode is not None

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _fork_server():
    orders, far_end = socket.socketpair()
    with far_end:
        process = subprocess.Popen([sys.executable, "-P", __file__], stdin=far_end)
    atexit.register(process.wait)
    atexit.register(orders.shutdown, socket.SHUT_WR)
    return orders


def _serve_orders():
    for module in PRELOADED:
        import_module(module)
    gc.freeze()
    signal.signal(signal.SIGCHLD, lambda *_: _reap())
    orders = socket.socket(fileno=os.dup(0))
    while files := socket.recv_fds(orders, 1, 3)[1]:
        if os.fork() == 0:
            orders.close()
            _watch(*files)
            return
        for file in files:
            os.close(file)


def _reap():
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _watch(line, stdout, stderr):
    """Only a parent learns an exit code, so each command has one that passes it on."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    with socket.socket(fileno=line) as line, line.makefile() as text:
        order = json.load(text)
        if pid := os.fork():
            os.close(stdout)
            line.sendall(b"%10d" % pid)
            line.sendall(b"%10d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            os._exit(0)
    for standard, file in enumerate((os.open(os.devnull, os.O_RDONLY), stdout, stderr)):
        os.dup2(file, standard)
        os.close(file)
    _run(*order)


def _run(arguments, variables, folder):
    from eastwind.i18n import locales

    os.environ.clear()
    os.environ.update(variables)
    locales.cache_clear()
    os.chdir(folder)
    sys.path.insert(0, folder)
    sys.argv[1:] = arguments
    runpy.run_module("eastwind", run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    _serve_orders()
