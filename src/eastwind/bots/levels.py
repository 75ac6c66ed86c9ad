"""The computer players, by the names under which they are offered."""

from collections.abc import Callable

from eastwind.bots import beginner, club, expert
from eastwind.game.action import Action
from eastwind.game.view import View

Chooser = Callable[[View], Action]

LEVELS: dict[str, Chooser] = {"easy": beginner.choose, "medium": club.choose, "hard": expert.choose}
