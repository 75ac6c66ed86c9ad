import { glyph } from "./glyphs.ts";
import type { Palette } from "./palette.ts";
import { element, svgDocument } from "./svg.ts";

/** An East tile, wider and bolder than life so that it reads at 16 px. */
export function favicon({ black, gold, ivory }: Palette): string {
  return svgDocument(
    { viewBox: "-160 -144 320 320" },
    element("rect", { x: -140, y: -144, width: 280, height: 320, rx: 46, fill: gold }),
    element("rect", { x: -132, y: -136, width: 264, height: 272, rx: 38, fill: ivory }),
    glyph("東", black, { width: 224, height: 240, weight: 9 }),
  );
}
