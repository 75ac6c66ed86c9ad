<!-- @component Moves through a game by move and by hand, with buttons, a slider and the arrows. -->
<script lang="ts">
  import ChevronFirst from "@lucide/svelte/icons/chevron-first";
  import ChevronLast from "@lucide/svelte/icons/chevron-last";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { isForTable } from "#features/table/play/shortcuts.ts";
  import type { HandLine } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import type { Cursor } from "./cursor.svelte.ts";

  interface Props {
    cursor: Cursor;
    hands: HandLine[];
    /** A phone held sideways has no room for the slider. */
    compact: boolean;
    /** Opens the result, if the hand is at its end. */
    onresult: (() => void) | null;
  }

  let { cursor, hands, compact, onresult }: Props = $props();

  const BUTTONS = [
    { name: "hand_back", key: "ArrowUp", by: -1, whole: true, Icon: ChevronFirst },
    { name: "back", key: "ArrowLeft", by: -1, whole: false, Icon: ChevronLeft },
    { name: "on", key: "ArrowRight", by: 1, whole: false, Icon: ChevronRight },
    { name: "hand_on", key: "ArrowDown", by: 1, whole: true, Icon: ChevronLast },
  ] as const;

  function press({ by, whole }: (typeof BUTTONS)[number]) {
    if (whole) cursor.skip(by);
    else cursor.step(by);
  }

  function route(event: KeyboardEvent) {
    const button = BUTTONS.find(({ key }) => key === event.key);
    const isTaken = (event.target as Element).closest("select, [type=radio], .scrolling");
    if (!button || isTaken || !isForTable(event)) return;
    event.preventDefault();
    press(button);
  }
</script>

<svelte:window onkeydowncapture={route} />

<div class={["stepper", { compact }]} role="group" aria-label={t("replay.steps")}>
  <input
    type="range"
    aria-label={t("replay.move")}
    aria-valuetext={t("replay.place", {
      hand: hands[cursor.hand]?.name ?? "",
      move: cursor.move + 1,
    })}
    max={cursor.frames.length - 1}
    bind:value={() => cursor.move, (move: number) => (cursor.move = move)}
  />
  {#if onresult}<button class="button primary" onclick={onresult}>{t("result.title")}</button>{/if}
  <div data-repeatable>
    {#each BUTTONS as button (button.name)}
      <button
        class="button"
        aria-label={t(`replay.${button.name}`)}
        title={t(`replay.${button.name}`)}
        onclick={() => {
          press(button);
        }}
      >
        <button.Icon />
      </button>
    {/each}
  </div>
</div>

<style>
  .stepper {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
  }

  input {
    flex: 1;
    min-width: var(--tap);
    height: var(--tap);
    margin: 0;
    accent-color: var(--gold);
  }

  .primary {
    padding: 0 0.6em;
    font-size: var(--size-note);
  }

  div div {
    display: flex;
    gap: 0.2rem;
    width: 100%;
    font-size: var(--size-lead);
  }

  div div .button {
    flex: 1;
    padding: 0;
  }

  @media (orientation: landscape) and (max-height: 499px) {
    .compact input {
      display: none;
    }

    .compact div {
      flex: 1;
      width: auto;
    }
  }

  @media (orientation: portrait) {
    div div {
      width: auto;
    }
  }
</style>
