<!-- @component A patch of the table on a paper sheet, for tiles to lie on. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    --quiet: var(--ivory);

    display: grid;
    gap: 0.5rem;
    padding: 0.9rem 0.8rem 0.6rem;
    border-radius: var(--radius);
    background: linear-gradient(var(--felt), var(--felt-edge));
    color: var(--ivory);
  }
</style>
