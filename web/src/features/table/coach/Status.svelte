<!-- @component The line that says where you stand. Its box is fixed, so long lines are set smaller. -->
<script lang="ts">
  import { tick } from "svelte";
  import { useGlossary } from "#mahjong/glossary/glossary.ts";
  import { preferences } from "#lib/preferences.svelte.ts";
  import type { Sentence } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Sentences from "#mahjong/sentences/Sentences.svelte";

  let { sentences }: { sentences: Sentence[] } = $props();

  const SCALES = [1, 0.92, 0.84, 0.77, 0.7, 0.55];

  const glossary = useGlossary();
  let box: HTMLElement;
  let size = $state<DOMRectReadOnly>();

  const content = $derived([sentences, size, glossary(), preferences.terms]);
  $effect(() => {
    if (content.length) void tick().then(fit);
  });

  function fit() {
    for (const scale of SCALES) {
      box.style.setProperty("--scale", String(scale));
      if (box.scrollHeight <= box.clientHeight) return;
    }
  }
</script>

<div
  class="status"
  role="status"
  aria-label={t("play.status")}
  bind:this={box}
  bind:contentRect={size}
>
  <p><Sentences {sentences} /></p>
</div>

<style>
  .status {
    display: grid;
    height: 100%;
    overflow-y: auto;
    font-size: 1.1rem;
    text-align: center;
  }

  p {
    /* Text stops shrinking at 12 px. The tiles and the spacing go on. */
    --inline-tile-width: calc(0.75em + 0.55em * var(--scale, 1));

    margin: auto;
    font-size: max(12px, var(--scale, 1) * 1em);
    line-height: calc(1.05 + 0.73 * var(--scale, 1));
    text-wrap: balance;
  }

  @media (orientation: portrait), (max-height: 499px) {
    .status {
      font-size: 1rem;
    }
  }
</style>
