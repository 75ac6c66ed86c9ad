import { glyph } from "./glyphs.ts";
import type { Palette } from "./palette.ts";
import { element, group, line, SQUAT } from "./svg.ts";

function frame({ blue }: Palette): string {
  const quarter = line("M0-104H50Q50-78 76-78V0", blue, 7);
  const mirrors = ["1 1", "-1 1", "1 -1", "-1 -1"];
  return (
    element("rect", {
      x: -98,
      y: -126,
      width: 196,
      height: 252,
      rx: 14,
      fill: "none",
      stroke: blue,
      "stroke-width": 17,
    }) + mirrors.map((mirror) => group({ transform: `scale(${mirror})` }, quarter)).join("")
  );
}

export function honourFaces(palette: Palette): Record<string, string> {
  const { black, green, red } = palette;
  return {
    "1z": glyph("東", black, { ...SQUAT, weight: 6 }),
    "2z": glyph("南", black, { ...SQUAT, width: 226, weight: 6 }),
    "3z": glyph("西", black, { ...SQUAT, height: 216, weight: 6 }),
    "4z": glyph("北", black, { ...SQUAT, height: 230, weight: 8 }),
    "5z": frame(palette),
    "6z": glyph("發", green, { ...SQUAT, height: 260, weight: 4 }),
    "7z": glyph("中", red, { ...SQUAT, width: 204, weight: 11 }),
  };
}
