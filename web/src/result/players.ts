import type { PlayerView } from "../protocol.ts";

export function nameOf(players: readonly PlayerView[], seat: number): string {
  return players.find((player) => player.seat === seat)?.name ?? "";
}
