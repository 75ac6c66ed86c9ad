"""Where Hong Kong tables differ. The defaults are the `hongkong` preset."""

from dataclasses import dataclass
from typing import Literal

from eastwind.game.options import number
from eastwind.variants.chinese.options import ChineseOptions


@dataclass(frozen=True, kw_only=True)
class HongKongOptions(ChineseOptions):
    rounds: int = number(4, least=1, most=4)
    dealer_stays_on_draw: bool = True
    dead_wall: int = number(0, most=32)

    minimum: int = number(3, most=5)
    limit: Literal[8, 10, 13] = 10
    flowers_reach_minimum: bool = True
    seven_pairs: Literal[0, 3, 4, 5] = 0
    point_table: Literal["half_spicy", "full_spicy"] = "half_spicy"
    discarder_pays: Literal["all", "half"] = "all"
    liability: bool = True
