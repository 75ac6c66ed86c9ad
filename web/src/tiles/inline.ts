import type { Tile } from "../protocol.ts";

/** A tile keeps the punctuation that follows it, so that no line starts with a comma. */
export type Piece = { text: string } | { tile: Tile; punctuation: string };

const INLINE_TILE = /(\[(?:\d[mps]|[1-7]z|[1-8]f)\][.,:;]?)/;

/** Splits a sentence at the tiles written in it as `[5p]`. */
export function pieces(sentence: string): Piece[] {
  return sentence.split(INLINE_TILE).flatMap((part, index): Piece[] => {
    if (index % 2) return [{ tile: part.slice(1, 3) as Tile, punctuation: part.slice(4) }];
    return part ? [{ text: part }] : [];
  });
}
