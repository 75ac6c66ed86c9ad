<!-- @component All the tiles entered so far. -->
<script lang="ts">
  import type { Draft } from "./draft.svelte.ts";
  import Laid from "./Laid.svelte";
  import type { Part } from "./parts.ts";

  let { draft, parts }: { draft: Draft; parts: Part[] } = $props();

  const rows = $derived(
    parts.flatMap((part) => part.rows).filter(({ field }) => draft.piecesOf(field).length),
  );
</script>

{#if rows.length > 1}
  <dl>
    {#each rows as { field, label } (field)}
      <dt>{label}</dt>
      <dd>
        {#each draft.piecesOf(field) as piece, index (index)}<Laid {piece} />{/each}
      </dd>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    align-items: center;
    gap: var(--gap) var(--pad);
    padding: 0.7rem;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }

  dt {
    color: var(--quiet);
    font-size: var(--size-note);
    font-weight: 600;
    line-height: 1.15;
  }

  dd {
    --tile-width: 1.6rem;

    display: flex;
    flex-wrap: wrap;
    align-items: center;
    row-gap: 2px;
  }
</style>
