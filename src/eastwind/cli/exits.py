"""How a command turns unusable input away."""

import sys

UNUSABLE_INPUT = 2


def refuse(message: str) -> int:
    print("eastwind:", " ".join(message.split()), file=sys.stderr)
    return UNUSABLE_INPUT
