import type { Ink, TileSet } from "./sets.ts";
import { element, line } from "./svg.ts";

/** Our own narrow letters, ten units to a pixel at the smallest size, so that stems stay sharp. */
const HEIGHT = 90;
const STROKE = 13;
const LETTERS = {
  "1": "M12 21L32 7V83",
  "2": "M7 24C7 1 43 1 43 25C43 44 12 60 7 83H44",
  "3": "M8 18C14 1 42 3 42 24Q42 42 22 43Q44 44 44 63C44 88 12 89 7 71",
  "4": "M35 83V7L6 64H45",
  "5": "M41 7H12L9 42C24 30 44 36 44 59C44 88 14 89 7 73",
  "6": "M36 7Q7 14 7 59C7 92 44 91 44 60C44 32 13 32 7 56",
  "7": "M6 7H44Q24 42 19 83",
  "8": "M25 42C2 38 3 7 25 7S48 38 25 42C0 46 0 83 25 83S50 46 25 42",
  "9": "M14 83Q43 76 43 31C43-2 6-1 6 30C6 58 37 58 43 34",
  E: "M46 7H7V83H46M7 44H41",
  S: "M47 17C39 1 8 3 8 25C8 47 49 40 49 64C49 88 13 89 7 71",
  W: "M7 7L24 83L44 19L64 83L81 7",
  N: "M7 83V7L54 83V7",
  Wh: "M7 7L22 83L40 21L58 83L73 7M95 7V83M95 48C102 30 127 30 127 50V83",
  G: "M53 18C42-2 7 2 7 45C7 88 40 88 55 76V48H35",
  R: "M7 83V7H25C55 7 55 47 25 47H7M29 47L49 83",
};
type Lettering = keyof typeof LETTERS;

const HONOURS: Record<string, [Lettering, Ink]> = {
  "1z": ["E", "red"],
  "2z": ["S", "red"],
  "3z": ["W", "red"],
  "4z": ["N", "red"],
  "5z": ["Wh", "blue"],
  "6z": ["G", "green"],
  "7z": ["R", "red"],
};

function markOf(tile: string): [Lettering, Ink] {
  if (tile.startsWith("0")) return ["5", "red"];
  if (tile.endsWith("f")) {
    const index = Number(tile.charAt(0)) - 1;
    return [String((index % 4) + 1) as Lettering, index < 4 ? "red" : "blue"];
  }
  return HONOURS[tile] ?? [tile.charAt(0) as Lettering, "black"];
}

/** A tile's corner mark, which keeps to the left of whatever box it is given. */
export function markSymbol(tile: string, set: TileSet): string {
  const [lettering, ink] = markOf(tile);
  return element(
    "symbol",
    {
      id: `mark-${tile}`,
      viewBox: `0 0 ${1.5 * HEIGHT} ${HEIGHT}`,
      preserveAspectRatio: "xMinYMin",
    },
    line(LETTERS[lettering], set[ink], STROKE),
  );
}
