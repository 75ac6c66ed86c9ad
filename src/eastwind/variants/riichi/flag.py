"""The circumstances of a win that its tiles do not show."""

from enum import StrEnum


class Flag(StrEnum):
    RIICHI = "riichi"
    DOUBLE_RIICHI = "double_riichi"
    IPPATSU = "ippatsu"
    AFTER_KAN = "after_kan"
    ROBBED_KAN = "robbed_kan"
    LAST_TILE = "last_tile"
    FIRST_TURN = "first_turn"


def in_riichi(flags: frozenset[str]) -> bool:
    return Flag.RIICHI in flags or Flag.DOUBLE_RIICHI in flags
