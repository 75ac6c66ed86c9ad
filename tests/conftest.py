import gc
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings

from eastwind.bots.garbage import collect_seldom
from tests.package import on_the_wheel
from tests.support import pseudo_locale

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# At Python's own pace, going through every imported module for cycles takes a tenth of a run.
collect_seldom()


def pytest_configure(config):
    folder = TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    pseudo_locale.install(folder.name)


def pytest_unconfigure():
    gc.freeze()  # Or the interpreter spends seconds on its last collections.


@pytest.hookimpl(trylast=True)  # After -m and -k have made their choice.
def pytest_collection_modifyitems(config, items):
    """The wheel's test takes longest, so it starts first. What it runs is not run again."""
    items.sort(key=lambda item: on_the_wheel.TEST not in item.name)
    if items and on_the_wheel.TEST in items[0].name:
        config.hook.pytest_deselected(items=list(filter(on_the_wheel.takes_over, items)))
        items[:] = [item for item in items if not on_the_wheel.takes_over(item)]
