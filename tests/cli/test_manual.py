import re
from pathlib import Path

import pytest

from tests.support.command import eastwind

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
EXAMPLES = re.findall(r"^\$ eastwind (.*)\n((?:[^$`].*\n)*)", PAGE.read_text(), re.M)


@pytest.mark.parametrize(("arguments", "output"), EXAMPLES)
def test_the_commands_print_what_the_manual_shows(arguments, output):
    assert eastwind(arguments).out == output
