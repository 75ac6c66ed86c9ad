import type { Ink, TileSet } from "./sets.ts";
import { around, disc, group, shape, use } from "./svg.ts";

const COIN_RADIUS = 50;

type Dot = readonly [x: number, y: number, ink: Ink];

const pair = (x: number, y: number, left: Ink, right = left): Dot[] => [
  [-x, y, left],
  [x, y, right],
];
const triple = (y: number, ink: Ink): Dot[] => [...pair(81, y, ink), [0, y, ink]];

const FIVE: Dot[] = [
  ...pair(65, -108, "blue", "green"),
  [0, 0, "red"],
  ...pair(65, 108, "green", "blue"),
];

export function dotParts({ ivory, style }: TileSet): string {
  const whole = disc(0, 0, COIN_RADIUS, "currentColor");
  if (style === "solid") return group({ id: "coin" }, whole, disc(0, 0, 11, ivory));
  if (style === "simple") {
    return group({ id: "coin" }, whole, disc(0, 0, 33, ivory), disc(0, 0, 21, "currentColor"));
  }
  return group(
    { id: "coin" },
    whole,
    disc(0, 0, 37, ivory),
    around(6, disc(0, -20, 13, "currentColor")),
    disc(0, 0, 20, "currentColor"),
    disc(0, 0, 13, ivory),
    disc(0, 0, 8, "currentColor"),
  );
}

function rosette({ blue, green, red, gold, ivory }: TileSet): string {
  return [
    around(20, disc(0, -101, 19, green)),
    disc(0, 0, 106, green),
    around(20, disc(0, -103, 6, ivory)),
    disc(0, 0, 90, ivory),
    disc(0, 0, 84, blue),
    around(
      10,
      shape("M0-79C18-68 18-54 10-42H-10C-18-54-18-68 0-79", ivory),
      shape("M0-68Q9-58 3-44H-3Q-9-58 0-68", gold),
    ),
    disc(0, 0, 48, blue),
    disc(0, 0, 43, ivory),
    around(8, disc(0, -25, 12, red)),
    disc(0, 0, 26, red),
    disc(0, 0, 14, ivory),
    disc(0, 0, 8, red),
  ].join("");
}

function rings({ blue, green, red, ivory }: TileSet): string {
  const inks = [green, ivory, blue, ivory, red];
  return [120, 96, 84, 56, 44]
    .map((radius, ring) => disc(0, 0, radius, inks[ring] ?? red))
    .join("");
}

export function dotFaces(set: TileSet): Record<string, string> {
  const coins = (radius: number, ...dots: Dot[]) =>
    dots
      .map(([x, y, ink]) =>
        use("coin", {
          color: set[ink],
          transform: `translate(${x} ${y})scale(${radius / COIN_RADIUS})`,
        }),
      )
      .join("");

  return {
    "1p": set.style === "carved" ? rosette(set) : rings(set),
    "2p": coins(81, [0, -92, "green"], [0, 92, "blue"]),
    "3p": coins(61, [-59, -114, "blue"], [0, 0, "red"], [59, 114, "green"]),
    "4p": coins(58, ...pair(63, -88, "blue", "green"), ...pair(63, 88, "green", "blue")),
    "5p": coins(55, ...FIVE),
    "6p": coins(51, ...pair(56, -125, "green"), ...pair(56, 19, "red"), ...pair(56, 125, "red")),
    "7p":
      coins(42, [-78, -138, "green"], [0, -101, "green"], [78, -64, "green"]) +
      coins(45, ...pair(52, 41, "red"), ...pair(52, 135, "red")),
    "8p": coins(44, ...[-136, -45, 45, 136].flatMap((y) => pair(53, y, "blue"))),
    "9p": coins(39, ...triple(-116, "blue"), ...triple(0, "red"), ...triple(116, "green")),
    "0p": coins(55, ...FIVE.map(([x, y]): Dot => [x, y, "red"])) + disc(0, -165, 17, set.red),
  };
}
