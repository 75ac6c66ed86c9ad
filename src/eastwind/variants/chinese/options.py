"""The options that every Chinese game has."""

from dataclasses import dataclass

from eastwind.game.options import Options, number


@dataclass(frozen=True, kw_only=True)
class ChineseOptions(Options):
    flowers: bool = True
    start_points: int = number(0, most=1_000_000)
    several_winners: bool = False
