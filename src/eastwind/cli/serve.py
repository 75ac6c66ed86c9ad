"""`eastwind serve`."""

import threading
import webbrowser
from typing import Annotated

from typer import Option

from eastwind.words import say


def serve(
    host: Annotated[str | None, Option(help="Where to listen.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, Option(help="0 picks a free one.", show_default="8000")] = None,
    db: Annotated[
        str | None,
        Option(help="An SQLite file or URL for the games.", show_default="in your data folder"),
    ] = None,
    seed: Annotated[int | None, Option(help="Makes the walls and seats repeatable.")] = None,
    pause: Annotated[
        float | None,
        Option(help="Seconds to show each computer draw and discard.", show_default="0.35"),
    ] = None,
    browser: Annotated[bool, Option(help="Open the table in a browser.")] = True,
) -> None:
    """Serve the table, to play in a browser."""
    from eastwind.server import launch  # The other commands start faster without it.

    def announce(address: str) -> None:
        print(say("command.serving", address=address), flush=True)
        if browser:  # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    flags = {"host": host, "port": port, "db": db, "seed": seed, "pause": pause}
    launch.serve({name: value for name, value in flags.items() if value is not None}, announce)
