"""Compiles the hot modules with mypyc, in a copy of the source."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

GROUPS = {
    "play": {
        "shapes": "kinds group_kind remainder tile_counts suit_tables splitting shape "
        "sets_and_pair special knitted holding",
        "game": "flag action_kind frozen common_events public private view moves state referee",
        "analysis": "unseen efficiency completions aim aims from_sets danger",
        "api": "supply described_win",
    },
    "scoring": {
        "variants/riichi": "reading pattern yaku yakuman fu dora points scoring "
        "contradictions restrictions furiten circumstances aborts indicators play",
        "variants/chinese": "reading pattern",
        "variants/mcr": "reading tile_fan pung_fan winning_fan principles scoring",
    },
    "learning": {"learning": "actions planes"},
    "thinking": {
        "bots/hard": "network plans features big_hands opponents placement curves threats rates "
        "outlook forecast search_hand prices riichi_prices chinese_prices taiwanese_prices "
        "position search estimate choices weighing ranking hand_features",
    },
    "serving": {
        "bots/medium": "plans riichi chinese",
        "coach": "status waits",
        "server/tables": "followed_game send_buffer",
        "server/tables/presenters": "memo board choices cues update",
        "server/tables/live": "connection connections clocks play broadcaster timer table requests",
    },
}
"""Each becomes one library. No class in them may be read by Pydantic or subclassed elsewhere."""

_SETUP = """
import json, os, sys
from mypyc.build import mypycify
from setuptools import setup

groups = [tuple(group) for group in json.loads(sys.argv[1])]
sources = [source for members, _ in groups for source in members]
modules = mypycify(
    ["--follow-imports=silent", *sources], opt_level="3", debug_level="0", separate=groups
)
command = ["build_ext", "--inplace", f"--parallel={os.cpu_count() or 1}"]
setup(name="eastwind", packages=[], ext_modules=modules, script_args=command)
"""


def is_possible() -> bool:
    """Whether there is a C compiler, and the user has not asked for pure Python."""
    if os.environ.get("EASTWIND_PURE") or sys.implementation.name != "cpython":
        return False
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC")
    return sys.platform == "win32" or bool(compiler and shutil.which(compiler.split()[0]))


def build(package: Path, folder: Path) -> list[Path]:
    """The extension modules, under `folder`. There are none if the compiler fails."""
    shutil.copytree(package, folder / package.name, dirs_exist_ok=True)
    groups = [(_sources(members), f"eastwind_{name}") for name, members in GROUPS.items()]
    # Fused arithmetic rounds differently, and both builds must play the same games.
    exact = "-ffp-contract=off"
    direct_calls = "-fno-semantic-interposition -fno-plt"
    flags = {"CFLAGS": f"{os.environ.get('CFLAGS', '')} {exact} {direct_calls}"}
    done = subprocess.run(
        [sys.executable, "-c", _SETUP, json.dumps(groups)],
        cwd=folder,
        env=os.environ | flags,
        check=False,
    )
    if done.returncode:
        print("The compiler failed, so this build is pure Python.", file=sys.stderr)
        return []
    pattern = f"*{sysconfig.get_config_var('EXT_SUFFIX')}"
    return sorted([*folder.glob(pattern), *(folder / package.name).rglob(pattern)])


def _sources(members: dict[str, str]) -> list[str]:
    return [f"eastwind/{at}/{name}.py" for at, names in members.items() for name in names.split()]
