"""The circumstances of a win that its tiles do not show."""

from enum import StrEnum


class Flag(StrEnum):
    AFTER_KAN = "after_kan"
    AFTER_TWO_KANS = "after_two_kans"
    ROBBED_KAN = "robbed_kan"
    LAST_TILE = "last_tile"
    LAST_OF_KIND = "last_of_kind"
    FIRST_TURN = "first_turn"
