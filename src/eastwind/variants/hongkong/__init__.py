"""Hong Kong Old Style."""

from eastwind.variants.hongkong.options import HongKongOptions
from eastwind.variants.hongkong.variant import HongKong

__all__ = ["HongKong", "HongKongOptions"]
