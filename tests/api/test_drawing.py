import re
from xml.etree import ElementTree

import eastwind as ew

SVG = "{http://www.w3.org/2000/svg}"


def tiles_drawn(thing):
    picture = thing._repr_svg_()
    assert set(re.findall(r'href="#(.*?)"', picture)) <= set(re.findall(r'id="(.*?)"', picture))
    return [title.text for title in ElementTree.fromstring(picture).iter(f"{SVG}title")]


def test_a_hand_draws_its_tiles_and_melds():
    hand = ew.Hand.parse("234m99p30678s", ["pon 777z"])
    assert tiles_drawn(hand) == [*hand.tiles, "7z", "7z", "7z"]


def test_a_view_draws_only_what_its_seat_sees():
    view = ew.Game("riichi", seed=1).view(1)
    assert tiles_drawn(view) == [*view.indicators, *view.hand.tiles]
