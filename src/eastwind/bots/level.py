"""The names of the levels, for those who need not load the players."""

from typing import Literal

Level = Literal["easy", "medium", "hard"]
