import type { HandTile, Sentence, Throw, Update } from "../protocol.ts";
import { say } from "../words.ts";

const sentence = (text: string, tone: Sentence["tone"] = "plain"): Sentence => ({ text, tone });

export function throwOf(tile: HandTile, declaring: boolean): Throw | null {
  return declaring ? tile.riichi : tile.discard;
}

/** What the status line says: about the tile in question if there is one, else about the hand. */
export function advice(update: Update, tile: HandTile | undefined, declaring: boolean): Sentence[] {
  const preview = tile && throwOf(tile, declaring)?.preview;
  if (preview) return preview;
  if (tile?.barred) return [sentence(tile.barred, "warning")];
  if (declaring && tile) return [sentence(say("play.not_for_riichi", { tile: tile.tile }))];
  if (declaring) return [sentence(say("play.choose_riichi"), "good")];
  return [...greeting(update), ...update.status];
}

function greeting({ board, stage }: Update): Sentence[] {
  const [viewer] = board.players;
  if (stage !== "playing" || board.hands_played > 0 || viewer?.river.length !== 0) return [];
  return [sentence(say("play.lot", { wind: say(`wind.${viewer.wind}`) }))];
}
