import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { element, pen, type Box } from "./svg.ts";

/** `thicken` maps the stroke that the brush font needs to the one that this font does. */
export const FONTS = {
  brush: {
    title: "LXGW WenKai TC",
    id: "lxgw-wenkai-tc",
    weight: 700,
    thicken: (by: number) => by,
  },
  rounded: { title: "Huninn", id: "huninn", weight: 400, thicken: (by: number) => by + 3 },
  heavy: {
    title: "Noto Serif TC",
    id: "noto-serif-tc",
    weight: 900,
    thicken: (by: number) => by / 2 + 2,
  },
};
export type FontName = keyof typeof FONTS;

const opened: Partial<Record<FontName, Font>> = {};

function open(name: FontName): Font {
  const { id, weight } = FONTS[name];
  const file = `@fontsource/${id}/files/${id}-chinese-traditional-${weight}-normal.woff2`;
  return (opened[name] ??= create(
    readFileSync(createRequire(import.meta.url).resolve(file)),
  ) as Font);
}

/** Outlines are rounded on a grid this much finer than a face's, which keeps curves smooth. */
const GRID = 4;

interface Setting extends Box {
  /** Where the character's centre goes, down from the face's. */
  y?: number;
  /** How much each stroke is thickened: carved characters are heavier than printed ones. */
  weight: number;
}

/** A character's outline, stretched to fill a box as a carver would fit it to the tile. */
export function glyph(font: FontName, character: string, colour: string, setting: Setting): string {
  const { width, height, y = 0 } = setting;
  const weight = FONTS[font].thicken(setting.weight);
  const [found] = open(font).glyphsForString(character);
  if (!found?.id) throw new Error(`${FONTS[font].title} has no ${character}`);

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
