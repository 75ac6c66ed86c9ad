<!-- @component A term's one line, beside the term. -->
<script lang="ts">
  import { on } from "svelte/events";
  import Inline from "./Inline.svelte";
  import type { Entry } from "../glossary/glossary.ts";

  let { entry, near, onclose }: { entry: Entry; near: DOMRect; onclose: () => void } = $props();

  const MARGIN = 8;

  function show(card: HTMLElement) {
    // Only a popover that takes the focus as it opens gives it back as it closes.
    card.autofocus = true;
    card.showPopover();
    const { width, height } = card.getBoundingClientRect();
    const centred = near.left + (near.width - width) / 2;
    const above = near.top - height - MARGIN;
    card.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - width - MARGIN))}px`;
    card.style.top = `${above < MARGIN ? near.bottom + MARGIN : above}px`;
    // Before iOS 18.3, a tap outside does not close a popover by itself.
    return on(document.body, "pointerdown", ({ target }) => {
      if (!card.contains(target as Node)) card.togglePopover(false);
    });
  }
</script>

<div
  class="paper"
  popover="auto"
  role="dialog"
  aria-label={entry.name}
  tabindex="-1"
  ontoggle={({ newState }) => {
    if (newState === "closed") onclose();
  }}
  {@attach show}
>
  <b>{entry.name}</b>
  {#if entry.traditional}<i>{entry.traditional}</i>{/if}
  {#if entry.value}<i>· {entry.value}</i>{/if}
  <p><Inline text={entry.meaning} /></p>
</div>

<style>
  div {
    width: max-content;
    max-width: min(21rem, 100vw - 16px);
    margin: 0;
    padding: 0.6rem 0.85rem;
    border: 0;
    border-radius: var(--radius);
    outline: none;
    box-shadow:
      0 0 0 1px var(--line),
      0 0.4rem 1.6rem rgb(0 0 0 / 55%);
    font-size: max(14px, 0.92rem);
    line-height: 1.45;
    text-align: left;
  }

  i {
    color: var(--quiet);
  }
</style>
