"""An event as one line of JSON. Stored games are made of these, so old lines must always read."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from eastwind.game.events import Event

_EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])


def write_event(event: Event) -> str:
    return _EVENT.dump_json(event).decode()


def read_event(line: str | bytes) -> Event:
    return _EVENT.validate_json(line, strict=True)
