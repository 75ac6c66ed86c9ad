<!-- @component The viewer's tiles. A click throws one; a finger lifts it first. -->
<script lang="ts">
  import type { HandTile } from "../protocol.ts";
  import Face from "../tiles/Face.svelte";
  import { say } from "../words.ts";
  import { throwOf } from "./advice.ts";

  interface Props {
    tiles: HandTile[];
    /** A throw will declare riichi. */
    declaring: boolean;
    locked: boolean;
    /** The index of the tile under the mouse or with the keyboard's focus. */
    pointed: number | null;
    /** The index of the tile that a finger has lifted. */
    lifted: number | null;
    onthrow: (action: string) => void;
  }

  let {
    tiles,
    declaring,
    locked,
    pointed = $bindable(),
    lifted = $bindable(),
    onthrow,
  }: Props = $props();

  let byTouch = false;

  // Room is kept for the drawn tile, so that the others stay put when it comes.
  const places = $derived(tiles.length - (tiles.length % 3) + 2);

  function press(event: MouseEvent, index: number, action: string | undefined) {
    const tapped = byTouch && event.detail > 0;
    // The second half of a double click must not land on the next turn.
    const repeated = !byTouch && event.detail > 1;
    if (tapped && lifted !== index) lifted = index;
    else if (tapped && !action) lifted = null;
    else if (action && !repeated) onthrow(action);
  }
</script>

<div
  class={["hand", { declaring }]}
  style:--places={places}
  role="group"
  aria-label={say("play.hand")}
>
  {#each tiles as held, index (index)}
    {const action = $derived(locked ? undefined : throwOf(held, declaring)?.action)}
    <button
      class={{ drawn: held.drawn, lifted: lifted === index, pointed: pointed === index }}
      aria-disabled={!action}
      onpointerdown={(event) => (byTouch = event.pointerType === "touch")}
      onpointerenter={(event) => (pointed = event.pointerType === "touch" ? null : index)}
      onpointerleave={() => (pointed = null)}
      onfocus={({ currentTarget }) => {
        if (currentTarget.matches(":focus-visible")) pointed = index;
      }}
      onblur={({ currentTarget }) => {
        if (pointed === index && !currentTarget.matches(":hover")) pointed = null;
      }}
      onclick={(event) => {
        press(event, index, action);
      }}
    >
      <Face tile={held.tile} dimmed={!locked && (declaring ? !held.riichi : !!held.barred)} />
    </button>
  {/each}
</div>

<style>
  .hand {
    --gap: calc(0.3 * var(--tile-width));

    display: flex;
    width: calc(var(--places) * var(--tile-width) + var(--gap));
    height: 100%;
    margin: auto;
  }

  button {
    display: flex;
    align-items: end;
    border-radius: 0.4rem;
    outline-offset: -2px;
    cursor: default;
  }

  button > :global(.tile) {
    transition: translate 0.1s;
  }

  [aria-disabled="false"] {
    cursor: pointer;
  }

  .lifted > :global(.tile),
  .pointed[aria-disabled="false"] > :global(.tile),
  .declaring [aria-disabled="false"] > :global(.tile) {
    translate: 0 -0.5rem;
  }

  .drawn {
    margin-left: var(--gap);
    animation: draw 0.18s ease-out;
  }

  @keyframes draw {
    from {
      opacity: 0;
    }
  }
</style>
