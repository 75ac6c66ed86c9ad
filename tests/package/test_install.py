"""Installs the project outside the checkout, as a user would."""

import os
import re
import shutil
import sys
import zipfile

import pytest

from tests.package import on_the_wheel
from tests.package.processes import ROOT, run
from tests.support.client import Visitor
from tests.support.server import Server

pytestmark = pytest.mark.slow

ENGINE = [
    f"tests/{folder}"
    for folder in ("tiles", "shapes", "game", "variants", "analysis", "api", "coach", "bots")
]

SERVER = [
    "tests/server/test_time.py",
    "tests/server/test_memory.py",
    "tests/server/test_ids.py",
    "tests/server/test_updates.py",
    "tests/server/test_replays.py::test_playing_on_makes_a_practice_game_and_leaves_the_record_alone",
]


@pytest.fixture
def clone(tmp_path):
    """A repository with the working tree's files, and nothing built."""
    folder = tmp_path / "clone"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), (*author, "commit", "-m", "Copy")):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture
def venv(tmp_path):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    return tmp_path / "venv" / "bin"


def assert_serves_the_table(venv, folder):
    with Server(
        folder / "games.db", "--pause=0", command=[venv / "eastwind"], cwd=folder
    ) as server:
        visitor = Visitor(server)
        files = re.findall(r'"(/assets/[^"]+)"', visitor.http.get("/").text)
        assert any(name.endswith(".js") for name in files)
        for name in (*files, "/licences.txt"):
            assert visitor.http.get(name).status_code == 200
        with visitor.at(visitor.open_table()) as seat:
            assert seat.play_until("result")["result"]["title"]
        assert server.errors == ""


def test_the_wheel_is_compiled_and_does_all_that_the_source_does(clone, venv, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
    shutil.rmtree(clone)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    run(venv / "pip", "install", "-c", ROOT / "requirements.lock", wheel)
    assert_serves_the_table(venv, tmp_path)

    # The wheel comes first on the path, and the test tools come from this environment.
    zipfile.ZipFile(wheel).extractall(tmp_path / "wheel")
    on_wheel = {"cwd": ROOT, "env": os.environ | {"PYTHONPATH": str(tmp_path / "wheel")}}
    where = "from eastwind.bots.hard import search; print(search.__file__)"
    assert run(sys.executable, "-c", where, **on_wheel).strip().endswith((".so", ".pyd"))
    tests = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")
    run(*tests, *ENGINE, *SERVER, "tests/package/test_import.py", **on_wheel)
    # Half of the cores, since the rest of the suite is running beside this.
    workers = f"--numprocesses={max(1, os.cpu_count() // 2)}"
    run(*tests, "-m", "slow", workers, *on_the_wheel.PATHS, **on_wheel)
    games = (sys.executable, "-m", "tests.package.fingerprint")
    assert run(*games, **on_wheel) == run(*games, cwd=ROOT)


def test_an_install_from_git_serves_the_table_on_a_machine_without_node(clone, venv, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("git", "sh", "env"):
        (tools / name).symlink_to(shutil.which(name))
    without_node = os.environ | {"PATH": str(tools)}
    run(venv / "pip", "install", f"git+file://{clone}", env=without_node)
    assert_serves_the_table(venv, tmp_path)
