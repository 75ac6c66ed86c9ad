import { bird, sparrow } from "./bird.ts";
import type { TileSet } from "./sets.ts";
import { disc, group, line, shape, use } from "./svg.ts";

/** Two waisted lengths of cane between three knots, each with a carved groove. */
function cane(id: string, length: number, width: number, { ivory }: TileSet): string {
  const knot = 18;
  const end = (length - knot) / 2;
  const side = width / 2 - knot / 2;
  const flare = side + 6;
  const waist = side - 4;
  const half =
    shape(
      `M${-flare} 0Q${-waist} ${end / 2} ${-flare} ${end}H${flare}Q${waist} ${end / 2} ${flare} 0`,
      "currentColor",
    ) +
    line(`M${-side} ${end}H${side}`, "currentColor", knot) +
    line(`M0 17V${end - 14}`, ivory, 6);
  return group(
    { id },
    half,
    group({ transform: "scale(1 -1)" }, half),
    line(`M${-side - 1} 0H${side + 1}`, "currentColor", knot),
    line(`M${3 - side} 0H${side - 3}`, ivory, 4),
  );
}

/** Two rounded lengths that meet at a knot. */
function stick(id: string, length: number, width: number, { ivory, style }: TileSet): string {
  const thick = Math.min(width, style === "solid" ? 52 : 46) - (width < 50 ? 6 : 0);
  const end = (length - thick) / 2;
  const knot = line(`M${-thick / 2} 0H${thick / 2}`, ivory, style === "solid" ? 5 : 8);
  return group({ id }, line(`M0 ${-end}V${end}`, "currentColor", thick), knot);
}

export function bambooParts(set: TileSet): string {
  const draw = set.style === "carved" ? cane : stick;
  return (
    draw("cane-long", 164, 64, set) +
    draw("cane-short", 110, 60, set) +
    draw("cane-slim", 156, 42, set)
  );
}

export function bambooFaces(set: TileSet): Record<string, string> {
  const { green, red } = set;
  const grid = (
    size: "long" | "short" | "slim",
    columns: number[],
    rows: number[],
    color = green,
  ) => rows.flatMap((y) => columns.map((x) => use(`cane-${size}`, { x, y, color }))).join("");

  const twoRows = [-93, 93];
  const threeRows = [-123, 0, 123];
  const five = (corners: string) =>
    grid("long", [-84, 84], twoRows, corners) + grid("long", [0], [0], red);

  const leaning = (side: number) =>
    use("cane-slim", { color: green, transform: `translate(${side * 42} 96)rotate(${side * 30})` });
  const letterM = leaning(-1) + leaning(1) + grid("slim", [-99, 99], [96]);

  return {
    "1s": set.style === "carved" ? bird(set) : sparrow(set),
    "2s": grid("long", [0], twoRows),
    "3s": grid("long", [0], [-93]) + grid("long", [-66, 66], [93]),
    "4s": grid("long", [-60, 60], twoRows),
    "5s": five(green),
    "6s": grid("long", [-84, 0, 84], twoRows),
    "7s": grid("short", [0], [-123], red) + grid("short", [-84, 0, 84], [0, 123]),
    "8s": group({ transform: "scale(1 -1)" }, letterM) + letterM,
    "9s": grid("short", [-84, 84], threeRows) + grid("short", [0], threeRows, red),
    "0s": five(red) + disc(0, -140, 20, red),
  };
}
