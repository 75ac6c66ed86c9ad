"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The shell has no toolbar to draw, so a new window takes a third of the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def on_path():
    """None leaves Playwright to use its own."""
    return next(filter(None, map(shutil.which, NAMES)), None)


def _playwright_has_one():
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _succeeds(*command):
    return subprocess.run(command, check=False).returncode == 0


def _install_from_debian():
    if not (Path("/etc/debian_version").exists() and os.geteuid() == 0):
        return False
    _succeeds("apt-get", "update", "-qq")
    return _succeeds("apt-get", "install", "-y", "-qq", NAMES[0]) and on_path()


if __name__ == "__main__":
    has_shell = shutil.which(NAMES[0]) or _playwright_has_one() or _install_from_debian()
    if not (has_shell or on_path()):
        sys.exit(not _succeeds(sys.executable, "-m", "playwright", "install", "chromium"))
