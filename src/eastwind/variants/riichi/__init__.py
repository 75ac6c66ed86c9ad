"""Japanese mahjong for four."""

from eastwind.variants.riichi.options import RiichiOptions
from eastwind.variants.riichi.variant import Riichi

__all__ = ["Riichi", "RiichiOptions"]
