import type { FontName } from "./glyphs.ts";

export type Ink = "black" | "blue" | "green" | "red" | "gold";

/** One tile set. `ivory` is the bare tile, showing through the ink. */
export interface TileSet extends Readonly<Record<Ink | "ivory", string>> {
  readonly font: FontName;
  /** Dots and bamboo are carved in detail, outlined simply, or solid. */
  readonly style: "carved" | "simple" | "solid";
}

export const traditional: TileSet = {
  font: "brush",
  style: "carved",
  black: "#161d2e",
  blue: "#173a7c",
  green: "#0b6e3c",
  red: "#c51d24",
  gold: "#dc9a1e",
  ivory: "#faf6e9",
};

const modern: TileSet = {
  font: "rounded",
  style: "simple",
  black: "#232b3a",
  blue: "#1d63c4",
  green: "#0a8a62",
  red: "#dd3440",
  gold: "#f2a81d",
  ivory: "#fcfdfe",
};

const contrast: TileSet = {
  font: "heavy",
  style: "solid",
  black: "#000000",
  blue: "#001a70",
  green: "#004d22",
  red: "#b80000",
  gold: "#8a5200",
  ivory: "#ffffff",
};

export const TILE_SETS = { traditional, modern, contrast };
