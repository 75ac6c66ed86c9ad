import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { TILE_SETS } from "./sets.ts";
import { sprite } from "./sprite.ts";

const numbered = (suit: string, numbers: number[]) => numbers.map((number) => `${number}${suit}`);
const TILES = [
  ...["m", "p", "s"].flatMap((suit) => numbered(suit, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9])),
  ...numbered("z", [1, 2, 3, 4, 5, 6, 7]),
  ...numbered("f", [1, 2, 3, 4, 5, 6, 7, 8]),
];

const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match[1]);
const colours = (text: string) => new Set(captures(text, /"(#[0-9a-f]{6})"/g));

function faceIn(drawn: string, tile: string): string {
  const [drawing] = captures(
    drawn,
    new RegExp(`<symbol id="face-${tile}"[^>]*>(.*?)</symbol>`, "g"),
  );
  if (!drawing) throw new Error(`${tile} has no face`);
  return drawing;
}

describe.each(Object.entries(TILE_SETS))("the faces of the %s set", (_, set) => {
  const drawn = sprite(set);
  const face = (tile: string) => faceIn(drawn, tile);

  test("every tile has one face and one mark", () => {
    const expected = TILES.flatMap((tile) => [`face-${tile}`, `mark-${tile}`]);
    expect(captures(drawn, /<symbol id="(.*?)"/g).sort()).toEqual(expected.sort());
  });

  test("no two look the same", () => {
    expect(new Set(TILES.map(face)).size).toBe(TILES.length);
  });

  test.each([2, 3, 4, 5, 6, 7, 8, 9])("the %i of dots and of bamboo show that many", (count) => {
    expect(face(`${count}p`).match(/#coin/g)).toHaveLength(count);
    expect(face(`${count}s`).match(/#cane/g)).toHaveLength(count);
  });

  test("only the tiles of All Green are all green", () => {
    const green = TILES.filter((tile) => [...colours(face(tile))].join() === set.green);
    expect(green).toEqual(["2s", "3s", "4s", "6s", "8s", "6z"]);
  });

  test.each(["m", "p", "s"])("the red five of %s has a dot as well as its colour", (suit) => {
    expect(colours(face(`0${suit}`))).toEqual(new Set([set.red]));
    expect(face(`0${suit}`)).toContain("<circle");
    expect(face(`5${suit}`)).not.toContain("<circle");
  });
});

describe.each(Object.entries(TILE_SETS))("the sprite of the %s set", (_, set) => {
  const drawn = sprite(set);

  test("refers only to its own parts", () => {
    const targets = captures(drawn, / id="(.*?)"/g).map((id) => `#${id ?? ""}`);
    expect(targets).toEqual(expect.arrayContaining(captures(drawn, /href="(.*?)"/g)));
  });

  test("takes every colour from its set", () => {
    const grey = "#777777";
    const plain = {
      ...set,
      black: grey,
      blue: grey,
      green: grey,
      red: grey,
      gold: grey,
      ivory: grey,
    };
    expect(colours(sprite(plain))).toEqual(new Set([grey]));
  });

  test("needs no styles, scripts or fonts", () => {
    expect(drawn).not.toMatch(/style|script|<text/);
  });

  test("is under 25 KB gzipped", () => {
    expect(gzipSync(drawn).length).toBeLessThan(25_000);
  });
});
