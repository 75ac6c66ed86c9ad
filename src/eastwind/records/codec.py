"""An event as one line of JSON. Stored games are made of these, so old lines must always read."""

from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter

from eastwind.game.events import Discarded, Drew, Event

_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


def write_event(event: Event) -> str:
    return _write_common(event) if isinstance(event, Drew | Discarded) else _write(event)


def _write(event: Event) -> str:
    return _EVENT.dump_json(event).decode()


_write_common = cache(_write)
"""Nine events in ten are draws and discards, of which there are few different ones."""


def read_event(line: str | bytes) -> Event:
    return _EVENT.validate_json(line, strict=True)
