"""Turns what is wrong with a request into one line."""

from collections.abc import Mapping, Sequence
from typing import Any

LONGEST_FAULT = 200


def first_fault(errors: Sequence[Mapping[str, Any]]) -> str:
    """The first of Pydantic's complaints, with where it was found."""
    place = ".".join(str(step) for step in errors[0]["loc"])
    return (f"{place}: {errors[0]['msg']}" if place else errors[0]["msg"])[:LONGEST_FAULT]
