import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Update, WallProof } from "../protocol.ts";
import { keep, recall } from "../storage.ts";

const MOST_KEPT = 300;

/** The hashes that this browser was shown as hands were dealt, by table and hand. */
function shown(): Partial<Record<string, string>> {
  const pairs = (recall("walls") ?? "").split(" ").filter(Boolean);
  return Object.fromEntries(pairs.map((pair) => pair.split("=") as [string, string]));
}

let latest: string | null = null;

/** The first hash for a hand stands, so that a server could not swap it later. */
export function noteWall({ table, board, wall_hash, stage }: Update): void {
  if (!wall_hash || wall_hash === latest || !table.rules.room || stage !== "playing") return;
  latest = wall_hash;
  const hashes = shown();
  hashes[`${table.id}/${board.hands_played}`] ??= wall_hash;
  const pairs = Object.entries(hashes).map((pair) => pair.join("="));
  keep("walls", pairs.slice(-MOST_KEPT).join(" "));
}

/** How many walls this browser saw the hash of, and how many of those hash to it. */
export function checkWalls(id: string, proofs: readonly WallProof[]) {
  const hashes = shown();
  const seen = Object.keys(hashes).filter((key) => key.startsWith(`${id}/`));
  // A page on a home network is not secure, so it has no `crypto.subtle`.
  const matching = proofs.filter(
    ({ hand, salt, wall }) =>
      bytesToHex(sha256(utf8ToBytes(`${salt} ${wall}`))) === hashes[`${id}/${hand}`],
  );
  return { seen: seen.length, matching: matching.length };
}
