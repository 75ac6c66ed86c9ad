"""Rows of tiles as one SVG picture, for notebooks. The faces are the table's own."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from eastwind.tiles import COPIES, Meld, Tile

Row = tuple[str, Sequence[Sequence[Tile | None]]]
"""A caption, and groups of tiles. None lies face down."""

WIDTH, HEIGHT, GAP, CAPTION = 36, 48, 10, 20
_ASSETS = Path(__file__).parents[1] / "server" / "static" / "assets"


def laid_out(melds: Sequence[Meld]) -> list[Sequence[Tile | None]]:
    return [meld.tiles or [None] * COPIES for meld in melds]


def picture(rows: Sequence[Row]) -> str:
    from html import escape  # It loads a long table, and few programs draw.

    body, width, y = [], 0, GAP
    for caption, groups in rows:
        if caption:
            body.append(f'<text x="{GAP}" y="{y + 13}" fill="#faf6e9">{escape(caption)}</text>')
            width, y = max(width, 8 * len(caption) + GAP), y + CAPTION
        x = GAP
        for group in filter(None, groups):
            body += [_tile(tile, x + WIDTH * n, y) for n, tile in enumerate(group)]
            x += WIDTH * len(group) + GAP
        width, y = max(width, x), y + (HEIGHT + GAP if any(groups) else 0)
    shown = {tile for _, groups in rows for group in groups for tile in group if tile}
    art = _art()
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{y}" '
        f'viewBox="0 0 {width} {y}" font-family="sans-serif" font-size="13">'
        f"{art['defs']}{''.join(art[tile] for tile in sorted(shown))}"
        f'<rect width="{width}" height="{y}" rx="8" fill="#17645a"/>{"".join(body)}</svg>'
    )


def _tile(tile: Tile | None, x: int, y: int) -> str:
    fill = "#faf6e9" if tile else "#dd9a2b"
    body = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="4" fill="{fill}" stroke="#8a8266"/>'
    if tile:
        box = f'x="5" y="4" width="{WIDTH - 10}" height="{HEIGHT - 8}"'
        body += f'<title>{tile}</title><use href="#face-{tile}" {box}/>'
    return f'<g transform="translate({x} {y})">{body}</g>'


@lru_cache(maxsize=64)
def _art() -> dict[str, str]:
    """Each tile's face, and the `defs` that they share."""
    sprite = next(_ASSETS.glob("tiles-traditional*.svg")).read_text(encoding="utf-8")
    faces = re.finditer(r'<symbol id="face-(\w\w)".*?</symbol>', sprite)
    defs = sprite[sprite.index("<defs>") : sprite.index("</defs>")] + "</defs>"
    return {face[1]: face[0] for face in faces} | {"defs": defs}
