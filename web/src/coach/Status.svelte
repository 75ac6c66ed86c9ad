<script lang="ts">
  import type { Sentence } from "../protocol.ts";
  import Inline from "../tiles/Inline.svelte";
  import { say } from "../words.ts";

  let { sentences }: { sentences: Sentence[] } = $props();

  const LONG = 110;
  const long = $derived(sentences.reduce((sum, { text }) => sum + text.length, 0) > LONG);
</script>

<div class={["status", { long }]} role="status" aria-label={say("play.status")}>
  <p>
    {#each sentences as { text, tone }, index (index)}
      <!-- eslint-disable-next-line svelte/no-useless-mustaches -- A plain space is trimmed. -->
      <span class={tone}><Inline {text} /></span>{" "}
    {/each}
  </p>
</div>

<style>
  .status {
    display: grid;
    height: 100%;
    overflow-y: auto;
    font-size: 1.1rem;
    line-height: 1.65;
    text-align: center;
  }

  p {
    margin: auto;
    text-wrap: balance;
  }

  /* A short line breaks between its sentences. */
  .status:not(.long) span {
    display: inline-block;
  }

  .long {
    --inline-tile-width: 1.25em;

    font-size: 0.86rem;
    line-height: 1.75;
  }

  .good {
    color: var(--good);
    font-weight: 600;
  }

  .warning {
    color: var(--warning);
  }

  @media (orientation: portrait), (max-height: 499px) {
    .status {
      font-size: 0.92rem;
      line-height: 1.9;
    }

    .long {
      font-size: 0.75rem;
      line-height: 1.75;
    }
  }
</style>
