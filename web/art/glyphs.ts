import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { element, pen, type Box } from "./svg.ts";

export const FONT_PACKAGE = "@fontsource/lxgw-wenkai-tc";

const fontFile = createRequire(import.meta.url).resolve(
  `${FONT_PACKAGE}/files/lxgw-wenkai-tc-chinese-traditional-700-normal.woff2`,
);
const font = create(readFileSync(fontFile)) as Font;

/** Outlines are rounded on a grid this much finer than a face's, which keeps curves smooth. */
const GRID = 4;

interface Setting extends Box {
  /** Where the character's centre goes, down from the face's. */
  y?: number;
  /** How much each stroke is thickened: carved characters are heavier than printed ones. */
  weight: number;
}

/** A character's outline, stretched to fill a box as a carver would fit it to the tile. */
export function glyph(character: string, colour: string, setting: Setting): string {
  const { width, height, weight, y = 0 } = setting;
  const [found] = font.glyphsForString(character);
  if (!found?.id) throw new Error(`${FONT_PACKAGE} has no ${character}`);

  const { minX, minY, maxX, maxY } = found.path.bbox;
  const outline = found.path
    .translate(-(minX + maxX) / 2, -(minY + maxY) / 2)
    .scale((GRID * (width - weight)) / (maxX - minX), (-GRID * (height - weight)) / (maxY - minY));
  return element("path", {
    d: outline.toSVG().replace(/-?[\d.]+/g, (number) => String(Math.round(Number(number)))),
    transform: `translate(0 ${y})scale(${1 / GRID})`,
    fill: colour,
    ...pen(colour, GRID * weight),
  });
}
