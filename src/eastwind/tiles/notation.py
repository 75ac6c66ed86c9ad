"""Reads and writes tiles as text, such as `123m406p77z`."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from eastwind.tiles.tile import SUITS, WINDS, Tile, Wind
from eastwind.words import EastwindError, say

LONGEST_TEXT = 1000
LONGEST_QUOTE = 40

# Unicode's tiles begin at U+1F000, in an order of their own.
_UNICODE_ORDER = [("1234765", "z"), *(("123456789", suit) for suit in "msp"), ("12435678", "f")]
_UNICODE_TILES = [rank + suit for ranks, suit in _UNICODE_ORDER for rank in ranks]
_SPELLED_OUT = {0x1F000 + offset: f" {text} " for offset, text in enumerate(_UNICODE_TILES)}
_INVISIBLE = dict.fromkeys([0xFE0E, 0xFE0F, 0xFEFF, 0x200B])
_SEPARATORS = re.compile(r"[\s,;、\[\]]+")
_CHINESE_TERMS = {
    "chow": "chi",
    "pung": "pon",
    "kong": "kan",
    "kongs": "kans",
    "concealed": "closed",
    "exposed": "open",
    "melded": "open",
    "mahjong": "win",
}
_TILES = {tile.value: tile for tile in Tile}
_WINDS = {
    word: wind for wind in WINDS for word in (wind, wind.lower(), wind.name.lower(), wind.tile)
}


class NotationError(EastwindError):
    """Text that does not spell what was asked for."""


def parse_tiles(tiles: str | Iterable[str]) -> tuple[Tile, ...]:
    """Tiles in the order written, from one string or from several."""
    if not isinstance(tiles, str):
        if not isinstance(tiles, Iterable):
            raise NotationError(say("error.not_text", text=quote(tiles)))
        return tuple(tile for part in tiles for tile in _parse_text(part))
    return _parse_text(tiles)


def parse_tile(text: str) -> Tile:
    if isinstance(text, str) and text in _TILES:
        return _TILES[text]
    tiles = _parse_text(text)
    if len(tiles) != 1:
        raise NotationError(say("error.not_one_tile", text=quote(text), count=len(tiles)))
    return tiles[0]


def parse_wind(text: str) -> Wind:
    """A wind from its letter, its name or its tile."""
    if wind := _WINDS.get(str(text)) or _WINDS.get(_tidy(str(text))):
        return wind
    raise NotationError(say("error.not_a_wind", text=quote(text)))


def in_usual_terms(name: str) -> str:
    """The name of a meld, an action or a flag, however typed: `Concealed kong` is `closed_kan`."""
    words = re.split(r"[ _-]+", name.strip().lower())
    return "_".join(_CHINESE_TERMS.get(word, word) for word in words)


def write_tiles(tiles: Iterable[Tile]) -> str:
    suits = groupby(tiles, key=lambda tile: tile.suit)
    return "".join("".join(tile[0] for tile in run) + suit for suit, run in suits)


def inline(tiles: Iterable[Tile]) -> str:
    """Tiles for a sentence, as `[2s] [5s]`. The table draws these as pictures."""
    return " ".join(f"[{tile}]" for tile in tiles)


def quote(value: object) -> str:
    """A user's input, short and on one line, for an error message."""
    text = repr(str(value) if isinstance(value, str) else value)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).translate(_SPELLED_OUT | _INVISIBLE)
    return _SEPARATORS.sub(" ", text).strip().lower()


def _parse_text(text: object) -> tuple[Tile, ...]:
    if not isinstance(text, str):
        raise NotationError(say("error.not_text", text=quote(text)))
    if text in _TILES:
        return (_TILES[text],)
    if len(text) > LONGEST_TEXT:
        raise NotationError(say("error.text_too_long", limit=LONGEST_TEXT))
    return tuple(_read(_mark_reds(_tidy(text), text), text))


def _mark_reds(tidy: str, text: str) -> str:
    """Rewrite `5mr`, `r5m` and `5rm` as `0m`."""
    if re.search(r"5([mps])r5(?!\d*\1)", tidy):
        raise NotationError(say("error.ambiguous_red", text=quote(text)))
    tidy = re.sub(r"r5(?=[\d ]*[mps])", "0", tidy)
    return re.sub(r"5([mps])r|5r(?=[\d ]*[mps])", r"0\1", tidy)


def _read(tidy: str, text: str) -> Iterator[Tile]:
    ranks = ""
    for letter in tidy.replace(" ", ""):
        if letter in "0123456789":
            ranks += letter
        elif letter == "r":
            raise NotationError(say("error.misplaced_red", text=quote(text)))
        elif letter not in SUITS:
            raise NotationError(say("error.not_a_suit", text=quote(text), letter=quote(letter)))
        elif not ranks:
            raise NotationError(say("error.suit_without_rank", text=quote(text), suit=letter))
        else:
            yield from (_tile(rank + letter) for rank in ranks)
            ranks = ""
    if ranks:
        raise NotationError(say("error.rank_without_suit", text=quote(text), ranks=quote(ranks)))


def _tile(notation: str) -> Tile:
    if notation not in _TILES:
        raise NotationError(say("error.no_such_tile", tile=notation))
    return _TILES[notation]
