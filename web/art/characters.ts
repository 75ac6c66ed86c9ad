import { glyph } from "./glyphs.ts";
import type { TileSet } from "./sets.ts";
import { disc, group, use } from "./svg.ts";

/** Five is the formal 伍, as on real tiles. */
const NUMERALS = {
  "1m": ["一", 214, 38],
  "2m": ["二", 214, 108],
  "3m": ["三", 210, 136],
  "4m": ["四", 204, 124],
  "5m": ["伍", 204, 152],
  "6m": ["六", 204, 150],
  "7m": ["七", 196, 148],
  "8m": ["八", 220, 130],
  "9m": ["九", 204, 150],
} as const;

export function characterParts({ font, red }: TileSet): string {
  return group(
    { id: "myriad" },
    glyph(font, "萬", red, { width: 216, height: 198, y: 81, weight: 3 }),
  );
}

export function characterFaces({ font, black, red }: TileSet): Record<string, string> {
  const face = (numeral: readonly [string, number, number], colour: string) => {
    const [character, width, tall] = numeral;
    // A plain stroke has no brush marks to fill its box, and would stretch into a slab.
    const height = character === "一" && font === "rounded" ? 24 : tall;
    return glyph(font, character, colour, { width, height, y: -101, weight: 8 }) + use("myriad");
  };
  const plain = Object.entries(NUMERALS).map(
    ([tile, numeral]) => [tile, face(numeral, black)] as const,
  );
  const redFive = face(["伍", 184, 152], red) + disc(107, -150, 18, red);
  return { ...Object.fromEntries(plain), "0m": redFive };
}
