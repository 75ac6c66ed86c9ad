<!-- @component How large a win is, and what it pays. -->
<script lang="ts">
  import Terms from "../sentences/Terms.svelte";
  import type { WinSheet } from "#lib/api/types.ts";

  let { win }: { win: WinSheet } = $props();
</script>

<p class="sum"><strong><Terms text={win.size} /></strong> <span>{win.payment}</span></p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    column-gap: 0.9rem;
    font-size: var(--size-lead);
    font-weight: 600;
    text-align: center;
  }

  strong {
    color: #a8231c;
    font: 600 1.65rem/1.2 var(--display);
  }

  @media (orientation: portrait), (max-height: 499px) {
    p {
      font-size: 1rem;
    }

    strong {
      font-size: var(--size-heading);
    }
  }
</style>
