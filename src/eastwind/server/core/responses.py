"""Answers that were written off the event loop."""

from fastapi import Response


class RawJSON(Response):
    """Its content is JSON already, so FastAPI neither checks it nor writes it again."""

    media_type = "application/json"
