import type { Discard, Tile } from "#lib/api/types.ts";

export interface RiverTile {
  tile: Tile;
  drawn: boolean;
  sideways: boolean;
  latest: boolean;
}

const ROW = 6;

/** Rows of six, of which the last runs on. Called tiles have left. */
export function layRiver(
  river: readonly Discard[],
  discardedLast: boolean,
  mostRows = 3,
): RiverTile[][] {
  const riichi = river.findIndex((discard) => discard.riichi);
  const turned = riichi < 0 ? -1 : river.findIndex(({ called }, at) => at >= riichi && !called);
  const lying = river.flatMap(({ tile, drawn, called }, at) =>
    called
      ? []
      : [
          {
            tile,
            drawn,
            sideways: at === turned,
            latest: discardedLast && at === river.length - 1,
          },
        ],
  );
  const rows = Array.from({ length: mostRows }, (_, row) =>
    lying.slice(row * ROW, row + 1 < mostRows ? (row + 1) * ROW : undefined),
  );
  return rows.filter((row) => row.length > 0);
}

/** In upright tiles' widths. */
export function widthOf(tiles: readonly { sideways: boolean }[]): number {
  return tiles.reduce((sum, { sideways }) => sum + (sideways ? 4 / 3 : 1), 0);
}

/** The widest that tiles can be, for a river this long to wrap inside a box. */
export function fittingWidth(length: number, width: number, height: number): number {
  const tiles = Math.max(1, Math.ceil(length));
  const inRows = (rows: number) =>
    Math.min((width - 1) / Math.ceil(tiles / rows), (0.75 * height) / rows);
  return Math.max(0, ...[1, 2, 3, 4, 5].map(inRows));
}
