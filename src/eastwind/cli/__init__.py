"""The `eastwind` command. Each subcommand has a module."""

from eastwind.cli.app import main

__all__ = ["main"]
