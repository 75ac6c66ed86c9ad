"""The slow tests that spend their time on play and advice run about twice as fast compiled.

So when a run includes the wheel's test, that test runs them on the wheel that it has built.
Chosen without it, they run on the source like any other.
"""

from tests.package.processes import ROOT

TEST = "test_the_wheel_is_compiled_and_does_all_that_the_source_does"
PATHS = [
    "tests/coach",
    "tests/game",
    "tests/i18n",
    "tests/positions",
    "tests/bots/test_fitting.py",
    "tests/bots/test_hard.py",
    "tests/bots/test_medium.py",
]


def takes_over(item):
    is_listed = any(item.path.is_relative_to(ROOT / path) for path in PATHS)
    return is_listed and item.get_closest_marker("slow") is not None
