import { glyph } from "./glyphs.ts";
import type { TileSet } from "./sets.ts";
import { element, group, line, SQUAT } from "./svg.ts";

function frame({ blue, style }: TileSet): string {
  const quarter = line("M0-104H50Q50-78 76-78V0", blue, 7);
  const mirrors = style === "carved" ? ["1 1", "-1 1", "1 -1", "-1 -1"] : [];
  return (
    element("rect", {
      x: -98,
      y: -126,
      width: 196,
      height: 252,
      rx: style === "simple" ? 36 : 14,
      fill: "none",
      stroke: blue,
      "stroke-width": style === "carved" ? 17 : 24,
    }) + mirrors.map((mirror) => group({ transform: `scale(${mirror})` }, quarter)).join("")
  );
}

export function honourFaces(set: TileSet): Record<string, string> {
  const { font, black, green, red } = set;
  return {
    "1z": glyph(font, "東", black, { ...SQUAT, weight: 6 }),
    "2z": glyph(font, "南", black, { ...SQUAT, width: 226, weight: 6 }),
    "3z": glyph(font, "西", black, { ...SQUAT, height: 216, weight: 6 }),
    "4z": glyph(font, "北", black, { ...SQUAT, height: 230, weight: 8 }),
    "5z": frame(set),
    "6z": glyph(font, "發", green, { ...SQUAT, height: 260, weight: 4 }),
    "7z": glyph(font, "中", red, { ...SQUAT, width: 204, weight: 11 }),
  };
}
