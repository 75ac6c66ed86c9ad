"""The Chinese Official fan list, played as a tournament or at home."""

from eastwind.variants.mcr.options import McrOptions
from eastwind.variants.mcr.variant import Mcr

__all__ = ["Mcr", "McrOptions"]
