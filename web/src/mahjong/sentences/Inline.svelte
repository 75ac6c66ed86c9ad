<!-- @component A sentence with its tiles drawn in the line, and its terms ready to open. -->
<script lang="ts">
  import Terms from "./Terms.svelte";
  import { t } from "#lib/i18n.ts";
  import Face from "../tiles/Face.svelte";
  import { pieces } from "./inline.ts";
  import { tileName } from "../tiles/names.ts";

  /** `plain` is for the inside of a button, where a term cannot be a link. */
  let { text, plain = false }: { text: string; plain?: boolean } = $props();
</script>

{#each pieces(text) as piece, index (index)}
  {#if "text" in piece}<Terms text={piece.text} {plain} />{:else if piece.unseen === undefined}
    <span><Face tile={piece.tile} plain />{piece.punctuation}</span>
  {:else}
    {const label = $derived(t("tile.unseen", { tile: tileName(piece.tile), count: piece.unseen }))}
    <span>
      <Face tile={piece.tile} plain {label} /><small aria-hidden="true">
        ×{piece.unseen}
      </small>{piece.punctuation}
    </span>
  {/if}
{/each}

<style>
  span {
    --tile-width: var(--inline-tile-width, 1.4em);

    white-space: nowrap;
  }

  span > :global(.tile) {
    margin: -0.3em 0.06em -0.1em;
  }

  small {
    color: var(--quiet);
    font-size: max(12px, 0.78em);
  }
</style>
