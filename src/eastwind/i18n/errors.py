"""The root of every error that bad input can cause, and how much of the input one quotes."""

LONGEST_QUOTE = 40


class EastwindError(ValueError):
    """Input that cannot be used. The message is one line that names the cause."""


def shortened(text: str) -> str:
    """And on one line."""
    line = " ".join(text[:LONGEST_QUOTE].splitlines())
    return line if len(text) <= LONGEST_QUOTE else line + "..."
