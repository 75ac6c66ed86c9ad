"""`eastwind convert`."""

import io
import sys
from enum import StrEnum
from typing import Annotated

from typer import Argument, Option

from eastwind.cli.record_input import given_rules, record_text, source_name
from eastwind.cli.shared_options import Changes, Rules
from eastwind.words import EastwindError, say


class Target(StrEnum):
    EASTWIND = "eastwind"
    MJAI = "mjai"
    TENHOU_JSON = "tenhou-json"
    DECISIONS = "decisions"


def convert(
    file: Annotated[
        str,
        Argument(metavar="FILE", help="A record or a tenhou.net/6 address; - is standard input."),
    ],
    to: Annotated[Target, Option(case_sensitive=False, help="The format to write.")],
    rules: Rules = None,
    changes: Changes = None,
) -> None:
    """Write a recorded game to standard output in another format."""
    from eastwind.records import reading

    wanted, text = given_rules(rules, changes), record_text(file)
    try:
        converted = reading.convert(text, to, *wanted)
    except EastwindError as error:
        message = say("record.about_file", file=source_name(file), message=error)
        raise EastwindError(message) from None
    if isinstance(sys.stdout, io.TextIOWrapper):  # A record is UTF-8, whatever the terminal's.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    sys.stdout.write(converted)
