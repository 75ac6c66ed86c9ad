<script lang="ts">
  import { onMount } from "svelte";
  import type { Choice } from "../protocol.ts";
  import Row from "../tiles/Row.svelte";
  import { say } from "../words.ts";

  interface Props {
    choices: Choice[];
    /** Riichi has been chosen, and waits for its tile. */
    declaring: boolean;
    locked: boolean;
    onchoose: (action: string) => void;
  }

  let { choices, declaring = $bindable(), locked, onchoose }: Props = $props();

  // A click this soon was aimed at whatever was here before.
  const SETTLE_MS = 250;
  let settled = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (settled = true), SETTLE_MS);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

<div class="choices" role="group" aria-label={say("play.choices")}>
  {#each choices as { kind, label, action, tiles }, index (index)}
    {#if !declaring || action === null}
      <button
        class={["button", declaring ? "pass" : kind, { primary: kind === "win" }]}
        disabled={locked || !settled}
        onclick={() => {
          if (action === null) declaring = !declaring;
          else onchoose(action);
        }}
      >
        {declaring ? say("play.cancel") : label}
        {#if tiles.length}<Row {tiles} plain />{/if}
      </button>
    {/if}
  {/each}
</div>

<style>
  .choices {
    --tile-width: 1.7rem;

    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
    animation: appear 0.25s ease-out;
  }

  .button {
    --control: #20756a;

    min-width: 5.5rem;
    padding: 0 0.8rem;
    font-size: 1.1rem;
  }

  .riichi {
    --control: #bd382c;
  }

  .pass,
  .not_ready {
    --control: #263c3b;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (orientation: landscape) and (min-height: 500px) {
    .button {
      min-height: 3.2rem;
    }
  }

  @media (orientation: portrait), (max-height: 499px) {
    .choices {
      --tile-width: 1.15rem;

      gap: 0.25rem;
    }

    .button {
      flex-direction: column;
      gap: 0;
      min-width: 4rem;
      padding: 0 0.25rem;
      font-size: 0.9rem;
    }

    .pass {
      margin-left: auto;
    }
  }
</style>
