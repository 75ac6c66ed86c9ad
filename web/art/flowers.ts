import { glyph } from "./glyphs.ts";
import type { TileSet } from "./sets.ts";
import { around, disc, group, line, shape } from "./svg.ts";

const at = (x: number, y: number, scale: number, turn: number, ...drawing: string[]) =>
  group({ transform: `translate(${x} ${y})scale(${scale})rotate(${turn})` }, ...drawing);

/** It grows upward from the origin, 100 long. */
const leaf = (colour: string, width = 22) =>
  shape(`M0 0Q${width * 2} -45 0 -100Q${-width * 2} -45 0 0`, colour);

function plum({ black, red, gold, ivory }: TileSet): string {
  const blossom = disc(0, 0, 40, ivory) + around(5, disc(0, -31, 23, red)) + disc(0, 0, 16, gold);
  return (
    line("M-100 95L-40 45L-30 -20L20 -60M-40 45L50 50L100 10", black, 13) +
    at(-45, -30, 1.1, 0, blossom) +
    at(52, 50, 0.95, 30, blossom) +
    disc(28, -66, 16, red) +
    disc(102, -2, 13, red)
  );
}

function orchid({ green, blue, gold }: TileSet): string {
  const petals = [-110, -55, 0, 55, 110].map((turn) => at(0, 0, 0.66, turn, leaf(blue)));
  return [
    shape("M-6 105Q-40 20 -115 30Q-50 -20 6 105M6 105Q30 0 115 20Q55 20 6 105", green),
    shape("M0 105Q-50 70 -105 90Q-60 40 0 105M0 105Q60 45 110 85Q60 70 0 105", green),
    line("M0 100V-25", green, 10),
    at(0, -32, 1, 0, ...petals, disc(0, 0, 14, gold)),
  ].join("");
}

function chrysanthemum({ green, gold, red }: TileSet): string {
  const petals = around(14, line("M0-36V-74", gold, 21));
  return (
    at(0, 102, 1, -76, leaf(green)) +
    at(0, 102, 1, 76, leaf(green)) +
    line("M0 102V40", green, 11) +
    at(0, -18, 1, 0, petals, disc(0, 0, 24, red))
  );
}

function bamboo({ green }: TileSet): string {
  const spray = [55, 100, 145].map((turn) => at(0, 0, 1.1, turn, leaf(green, 14))).join("");
  return line("M-62 98V48M-62 20V-28M-62 -56V-92", green, 25) + at(-22, -25, 1.15, 0, spray);
}

function sprout({ green, red }: TileSet): string {
  return (
    line("M0 100V-10M-70 102H70", green, 12) +
    at(0, 78, 1.2, -58, leaf(green)) +
    at(0, 78, 1.2, 58, leaf(green)) +
    [-32, 32, 0].map((turn) => at(0, 0, 0.95, turn, leaf(red))).join("")
  );
}

function sun({ red, gold }: TileSet): string {
  return around(12, shape("M-15-66L0-106L15-66", gold)) + disc(0, 0, 56, red);
}

function maple({ red, gold }: TileSet): string {
  const lobes = [-105, -52, 0, 52, 105].map((turn) =>
    at(0, 30, 1.35 - Math.abs(turn) / 300, turn, leaf(red, 19), line("M0 0V-62", gold, 4)),
  );
  return line("M0 30Q0 80 18 104", gold, 11) + lobes.join("");
}

function snowflake({ blue }: TileSet): string {
  return around(6, line("M0 0V-100M-26-82L0-58L26-82", blue, 13));
}

/** The four flowers are named in red and the four seasons in blue, each over its picture. */
export function flowerFaces(set: TileSet): Record<string, string> {
  const pictures = [plum, orchid, chrysanthemum, bamboo, sprout, sun, maple, snowflake];
  return Object.fromEntries(
    pictures.map((picture, index) => {
      const ink = index < 4 ? set.red : set.blue;
      const setting = { width: 140, height: 128, y: -116, weight: 4 };
      const name = glyph(set.font, "梅蘭菊竹春夏秋冬".charAt(index), ink, setting);
      return [`${index + 1}f`, name + at(0, 70, 1, 0, picture(set))];
    }),
  );
}
