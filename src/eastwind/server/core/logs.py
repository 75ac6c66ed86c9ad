"""The server's log, on standard error. It holds no names, chat, tiles, keys or whole table ids."""

import json
import logging
from datetime import UTC, datetime
from typing import Literal

ID_LETTERS_SHOWN = 4
_FIELDS = ("table", "server")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        line |= {name: getattr(record, name) for name in _FIELDS if hasattr(record, name)}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def set_up_logs(form: Literal["text", "json"]) -> None:
    """Text is for a person at a terminal, who is told only what goes wrong."""
    handler = logging.StreamHandler()
    as_text = logging.Formatter("%(levelname)s %(table)s %(message)s", defaults={"table": "-"})
    handler.setFormatter(JsonLines() if form == "json" else as_text)
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("eastwind").setLevel(logging.INFO if form == "json" else logging.WARNING)
    logging.getLogger("psycopg").addFilter(is_news)


def about_table(table_id: str) -> dict[str, str]:
    """For a log's `extra`. A whole id is a link to the table."""
    return {"table": ascii(table_id[:ID_LETTERS_SHOWN]).strip("'")}


def is_news(record: logging.LogRecord) -> bool:
    """When one of several rows is refused, psycopg raises that and may warn of its batch too."""
    message = record.getMessage()
    return not (message.startswith("error ignored") and message.endswith("pipeline aborted"))
