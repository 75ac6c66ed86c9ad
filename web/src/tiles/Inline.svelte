<!-- @component A sentence with its tiles drawn in the line. -->
<script lang="ts">
  import Face from "./Face.svelte";
  import { pieces } from "./inline.ts";

  let { text }: { text: string } = $props();
</script>

{#each pieces(text) as piece, index (index)}
  {#if "tile" in piece}
    <span><Face tile={piece.tile} plain />{piece.punctuation}</span>
  {:else}{piece.text}{/if}
{/each}

<style>
  span {
    --tile-width: var(--inline-tile-width, 1.4em);

    white-space: nowrap;
  }

  span > :global(.tile) {
    margin: -0.3em 0.06em -0.1em;
  }
</style>
