<!-- @component A game from one seat: the board, the hand, the status line and the choices. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Board from "../board/Board.svelte";
  import type { ResultSheet, Update } from "../protocol.ts";
  import { provideHighlights, tileUnder } from "../tiles/highlights.ts";
  import { advice } from "./advice.ts";
  import { CallOuts } from "./call-outs.svelte.ts";
  import Choices from "./Choices.svelte";
  import Endings from "./Endings.svelte";
  import Hand from "./Hand.svelte";
  import Menu from "./Menu.svelte";
  import Status from "./Status.svelte";

  interface Props {
    update: Update;
    lastResult: ResultSheet | null;
    /** This prompt needs nothing more. */
    answered: boolean;
    onact: (action: string) => void;
    oncontinue: () => void;
  }

  let { update, lastResult, answered, onact, oncontinue }: Props = $props();

  let endings = $state<{ review: () => void }>();
  let declaring = $state(false);
  let pointed = $state<number | null>(null);
  let lifted = $state<number | null>(null);
  let pointedOnBoard = $state<string | null>(null);

  const prompt = $derived(update.prompt);
  const inQuestion = $derived(update.hand[lifted ?? pointed ?? -1]);
  const throwsItself = $derived(!!update.board.players[0]?.riichi && !update.choices.length);

  const callOuts = new CallOuts();
  $effect.pre(() => {
    const { cues } = update;
    untrack(() => {
      callOuts.hear(cues);
    });
    declaring = false;
    lifted = null;
  });

  provideHighlights({
    get dora() {
      return update.board.dora;
    },
    get pointed() {
      return inQuestion?.tile ?? pointedOnBoard;
    },
  });

  function point(event: PointerEvent) {
    pointedOnBoard = event.pointerType === "touch" ? null : tileUnder(event);
  }
</script>

<svelte:document onpointerover={point} />

<main class="table">
  <div class="board"><Board board={update.board} callOuts={callOuts.words} /></div>
  <div class="hand">
    <Hand
      tiles={update.hand}
      {declaring}
      locked={answered || throwsItself}
      bind:pointed
      bind:lifted
      onthrow={onact}
    />
  </div>
  <div class="status">
    <Status sentences={advice(update, throwsItself ? undefined : inQuestion, declaring)} />
  </div>
  <div class="choices">
    {#if update.choices.length}
      {#key prompt}
        <Choices choices={update.choices} bind:declaring locked={answered} onchoose={onact} />
      {/key}
    {/if}
    <Endings bind:this={endings} {update} {lastResult} locked={answered} {oncontinue} />
  </div>
  <Menu table={update.table} onreview={lastResult && (() => endings?.review())} />
</main>

<style>
  /* Each layout is drawn in rem for one window, 1280x720, 390x664 or 750x342, and scales from it. */
  :global(:root:has(main.table)) {
    overflow: hidden;
    background: radial-gradient(ellipse at 50% 40%, #123836, var(--night) 75%) var(--night);
    font-size: min(100dvh / 45, 100vw / 68);
  }

  .table {
    position: relative;
    display: grid;
    grid-template:
      "board" 36.5rem
      "hand" 5.4rem
      "status" 3.1rem / 100%;
    height: 45rem;
    margin-block: calc(50dvh - 22.5rem);
    user-select: none;
  }

  .board {
    grid-area: board;
    min-height: 0;
    padding-top: 0.5rem;
  }

  .hand {
    --tile-width: 3.5rem;

    grid-area: hand;
  }

  .status {
    grid-area: status;
    min-height: 0;
    padding-inline: max(1rem, 50% - 36rem);
  }

  @media (orientation: landscape) and (min-height: 500px) {
    .choices {
      position: absolute;
      bottom: 8.7rem;
      left: calc(50% + 19.1rem);
      width: min(20rem, 50% - 19.6rem);
    }
  }

  @media (orientation: portrait), (max-height: 499px) {
    .table {
      gap: 0.2rem;
      height: 100dvh;
      margin: 0;
      padding: max(0.2rem, env(safe-area-inset-top)) max(0.2rem, env(safe-area-inset-right))
        max(0.4rem, env(safe-area-inset-bottom)) max(0.2rem, env(safe-area-inset-left));
    }

    .board,
    .status {
      padding: 0;
    }

    .choices {
      display: grid;
      grid-area: choices;
      align-content: end;
      min-height: 3.2rem;
      padding-bottom: 0.2rem;
    }
  }

  @media (orientation: landscape) and (max-height: 499px) {
    :global(:root:has(main.table)) {
      font-size: min(100dvh / 21.375, 100vw / 46.875);
    }

    .table {
      grid-template:
        "board ." 2.4rem
        "board status" minmax(0, 1fr)
        "board choices" auto
        "hand hand" 3.9rem / minmax(0, 1fr) 13.125rem;
    }

    .hand {
      --tile-width: 2.75rem;
    }
  }

  @media (orientation: portrait) {
    :global(:root:has(main.table)) {
      font-size: min(100dvh / 41.5, 100vw / 24.375);
    }

    .table {
      grid-template:
        "board" minmax(27rem, 1fr)
        "status" minmax(0, 5.4rem)
        "choices" auto
        "hand" 3rem / 100%;
    }

    .hand {
      --tile-width: 1.6875rem;

      margin-inline: -0.2rem;
    }
  }
</style>
