"""Firefox and WebKit, through Selenium. Run as a script, it installs them where it can."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

from tests.support import debian

GECKODRIVER = Path(sys.prefix, "geckodriver")
"""Debian has no package of it, so conda-forge's goes inside the virtual environment."""
PACKAGES = {"firefox": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
FIREFOX_PREFERENCES = {
    # With no proxy and no name resolved, it cannot reach its maker's servers.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.connectivity-service.enabled": False,
    "media.volume_scale": "0.0",
}
NOTED_ERRORS = "JSON.parse(sessionStorage.errors ?? '[]')"
NOTE_ERRORS = f"""
const note = (text) => sessionStorage.errors = JSON.stringify([...{NOTED_ERRORS}, String(text)]);
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
console.error = note;"""


class WebKit(webdriver.WebKitGTK):
    """Its driver reports no errors, so each page notes its own from when it has loaded."""

    def get(self, url):
        super().get(url)
        self.execute_script(NOTE_ERRORS)

    def errors(self):
        return self.execute_script(f"return {NOTED_ERRORS}")


def program(name):
    return shutil.which(name, path=f"{GECKODRIVER / 'bin'}{os.pathsep}{os.environ['PATH']}")


def needed(name):
    """Given a driver's path, Selenium never starts its manager, which downloads and reports."""
    return program(name) or pytest.skip(f"{name} is not installed")


@contextmanager
def firefox(folder):
    """Gives the driver, and a function that lists the errors of its pages so far."""
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox")
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        needed("geckodriver"), log_output=str(folder / "log"), env=_at_home_in(folder)
    )
    errors = []

    def note(entry):
        if entry.level == "error":
            errors.append(entry.text)

    with webdriver.Firefox(options, service) as driver:
        driver.script.add_javascript_error_handler(note)
        driver.script.add_console_message_handler(note)
        yield driver, errors.copy


@contextmanager
def webkit(folder):
    """Gives the same as `firefox`."""
    path, log = needed("WebKitWebDriver"), folder / "log"
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with _display() as display:
        variables = {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        # Imitating a graphics card would take most of the time.
        variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(
            path, log_output=str(log), env=_at_home_in(folder) | variables
        )
        with WebKit(options, service) as driver:
            yield driver, driver.errors


BROWSERS = {"firefox": firefox, "webkit": webkit}


def _at_home_in(folder):
    return os.environ | {"HOME": str(folder)}


@contextmanager
def _display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = [needed("Xvfb"), "-displayfd", "1", "-screen", "0", "2000x1300x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def _install():
    debian.install([package for name, package in PACKAGES.items() if not program(name)])
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and program("firefox") and not program("geckodriver"):
        source = "--override-channels", "-c", "conda-forge"
        create = [conda, "create", "-y", "-q", "-p", GECKODRIVER, *source, "geckodriver"]
        subprocess.run(create, check=True)
    if missing := [name for name in (*PACKAGES, "geckodriver") if not program(name)]:
        print(f"The tests that need {', '.join(missing)} will be skipped.")


if __name__ == "__main__":
    _install()
