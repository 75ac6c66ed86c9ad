"""`eastwind serve`."""

import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

from typer import Option

from eastwind.cli.shared_options import assignments
from eastwind.words import say


def serve(
    host: Annotated[
        str | None, Option(help="0.0.0.0 lets other devices in.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int | None, Option(help="0 picks a free one.", show_default="8000")] = None,
    db: Annotated[
        str | None,
        Option(help="An SQLite file or a PostgreSQL URL.", show_default="in your data folder"),
    ] = None,
    bus: Annotated[
        str | None, Option(help="A Redis URL, for several servers on one database.")
    ] = None,
    seed: Annotated[int | None, Option(help="Makes the walls and seats repeatable.")] = None,
    pause: Annotated[
        float | None,
        Option(help="Seconds to show each computer draw and discard.", show_default="0.35"),
    ] = None,
    log: Annotated[str | None, Option(help="text, or json.", show_default="text")] = None,
    others: Annotated[
        list[str] | None,
        Option("--set", metavar="NAME=VALUE", help="Any other setting, such as most_tables=500."),
    ] = None,
    browser: Annotated[bool, Option(help="Open the table in a browser.")] = True,
) -> None:
    """Serve the table, to play in a browser."""
    from eastwind.server import launch  # The other commands start faster without it.

    def announce(address: str, shared: str | None) -> None:
        print(say("command.serving", address=address), flush=True)
        if shared:
            invite(shared)
        if browser:  # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    flags = {"host": host, "port": port, "db": db, "seed": seed, "pause": pause}
    flags |= {"bus": bus, "log": log}
    given = {name: value for name, value in flags.items() if value is not None}
    launch.serve({**assignments(others), **given}, announce)


def invite(address: str) -> None:
    import segno

    print(say("command.sharing", address=address))
    with suppress(UnicodeEncodeError):  # Some terminals have no blocks to draw it with.
        segno.make_qr(address).terminal(compact=True, border=2)
    sys.stdout.flush()
