/** Tiles and sticks on their way. Only transforms and opacity move, which a slow phone can afford. */
import { on } from "svelte/events";
import { prefersReducedMotion } from "svelte/motion";
import type { Cue } from "#lib/api/types.ts";

const FLIGHT_MS = 220;
const STICK_MS = 450;
const STAGGER_MS = 28;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/**
 * Call before the board is drawn again, to note where each moved tile lies. Calling what it
 * returns afterwards sets them moving.
 */
export function beforeMoves(cues: readonly Cue[], viewer: number | undefined): () => void {
  if (prefersReducedMotion.current) return () => undefined;
  const moves = cues.map((cue) => prepare(cue, viewer));
  const staked = new Set(document.querySelectorAll(".riichi-stick"));
  const shown = new Set(document.querySelectorAll(".shown"));
  return () => {
    for (const start of moves) start?.();
    for (const stick of document.querySelectorAll(".riichi-stick"))
      if (!staked.has(stick)) toss(stick);
    for (const hand of document.querySelectorAll(".shown")) if (!shown.has(hand)) turnOver(hand);
  };
}

/** A tap or a key ends whatever is moving. Returns a function that stops listening. */
export function skipMotionOnInput(): () => void {
  const stops = ["pointerdown", "keydown"].map((type) =>
    on(window, type, () => {
      for (const motion of document.getAnimations())
        if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
    }),
  );
  return () => {
    for (const stop of stops) stop();
  };
}

const quarterOf = (seat: unknown) => document.querySelector(`[data-seat="${String(seat)}"]`);

function prepare({ kind, seat, tiles }: Cue, viewer: number | undefined): (() => void) | undefined {
  if (kind === "deal") return deal;
  const quarter = quarterOf(seat);
  if (!quarter || (kind !== "discard" && kind !== "call")) return;
  const hand = seat === viewer ? ownTile(tiles[0]) : concealedTiles(quarter);
  if (kind === "discard")
    return () => {
      fly(quarter.querySelector(".latest"), hand);
    };
  const laid = new Set(quarter.querySelectorAll(".edge [data-tile]"));
  const offered = document.querySelector(".latest")?.getBoundingClientRect();
  return () => {
    for (const tile of quarter.querySelectorAll(".edge [data-tile]"))
      if (!laid.has(tile)) fly(tile, tile.matches(".sideways") ? (offered ?? hand) : hand);
  };
}

/** Tiles come four at a time, as they do from a real wall. */
export function deal(): void {
  if (prefersReducedMotion.current) return;
  for (const hand of document.querySelectorAll(".backs, .hand[role=group]"))
    for (const [place, tile] of [...hand.children].entries())
      tile.animate([{ opacity: 0, translate: "0 -2.5rem" }, {}], {
        duration: FLIGHT_MS,
        delay: 4 * STAGGER_MS * Math.floor(place / 4),
        easing: EASING,
        fill: "backwards",
      });
}

function turnOver(hand: Element): void {
  for (const [place, tile] of hand.querySelectorAll("[data-tile]").entries())
    tile.animate([{ scale: "1 0" }, {}], {
      duration: FLIGHT_MS,
      delay: STAGGER_MS * place,
      easing: EASING,
      fill: "backwards",
    });
}

function toss(stick: Element): void {
  const seat = stick.closest<HTMLElement>("[data-stake]")?.dataset.stake;
  fly(stick, quarterOf(seat)?.querySelector(".plate")?.getBoundingClientRect(), STICK_MS);
}

function ownTile(tile: string | undefined): DOMRect | undefined {
  const inHand = `.hand [data-tile="${tile ?? ""}"]`;
  const found =
    document.querySelector(`.hand :is(:focus, :hover) [data-tile="${tile ?? ""}"]`) ??
    document.querySelector(inHand);
  return (found ?? document.querySelector(".hand"))?.getBoundingClientRect();
}

/** A phone draws no backs, so there the tiles come from the player's name. */
function concealedTiles(quarter: Element): DOMRect | undefined {
  const backs = quarter.querySelector(".backs")?.getBoundingClientRect();
  return backs?.width ? backs : quarter.querySelector(".plate")?.getBoundingClientRect();
}

function fly(piece: Element | null, from: DOMRect | undefined, duration = FLIGHT_MS): void {
  if (!piece || !from) return;
  const to = piece.getBoundingClientRect();
  const across = from.x + from.width / 2 - to.x - to.width / 2;
  const down = from.y + from.height / 2 - to.y - to.height / 2;
  // It moves in the frame of its quarter or side, which may be turned.
  const frame = piece.closest(".facing, [data-stake]") ?? piece;
  const turn = parseFloat(getComputedStyle(frame).rotate) || 0;
  const { x, y } = new DOMMatrix().rotate(-turn).transformPoint({ x: across, y: down });
  piece.animate([{ translate: `${x}px ${y}px`, scale: 1.3 }, {}], { duration, easing: EASING });
}
