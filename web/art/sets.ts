export type Ink = "black" | "blue" | "green" | "red" | "gold";

/** The colours of one tile set. `ivory` is the bare tile, showing through the ink. */
export type Palette = Readonly<Record<Ink | "ivory", string>>;

export const traditional: Palette = {
  black: "#161d2e",
  blue: "#173a7c",
  green: "#0b6e3c",
  red: "#c51d24",
  gold: "#dc9a1e",
  ivory: "#faf6e9",
};
