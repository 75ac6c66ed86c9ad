<!-- @component The figures behind a hint or a mistake, folded away until they are asked for. -->
<script lang="ts">
  import type { Grid } from "#lib/api/types.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import { t } from "#lib/i18n.ts";

  let { grids = [] }: { grids?: Grid[] | undefined } = $props();

  /** The tables may open below the edge of their panel. */
  function reveal({ currentTarget }: { currentTarget: HTMLDetailsElement }) {
    if (currentTarget.open) currentTarget.scrollIntoView({ block: "nearest" });
  }
</script>

{#if grids.length}
  <details ontoggle={reveal}>
    <summary>{t("coach.details")}</summary>
    {#each grids as { headings, rows }, index (index)}
      <table>
        <thead>
          <tr>
            {#each headings as text, column (column)}
              <th scope="col"><Inline {text} plain /></th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as [label, ...cells] (label)}
            <tr>
              <th scope="row">{label}</th>
              {#each cells as cell, column (column)}<td>{cell}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
  </details>
{/if}

<style>
  summary {
    padding-block: 0.2em;
    color: var(--quiet);
    font-size: max(12px, 0.92em);
    font-weight: 600;
    cursor: pointer;
  }

  @media (pointer: coarse), (orientation: portrait), (max-height: 499px) {
    summary {
      align-content: center;
      min-height: 44px;
    }
  }

  table {
    width: 100%;
    margin-bottom: 0.5em;
    border-collapse: collapse;
    font-size: max(12px, 0.88em);
    font-variant-numeric: tabular-nums;
    line-height: 1.4;
  }

  thead {
    border-bottom: 1px solid var(--line);
    vertical-align: bottom;
  }

  th,
  td {
    padding: 0.15em 0 0.15em 0.5em;
    text-align: end;
  }

  th:first-child {
    padding-inline-start: 0;
    text-align: start;
  }

  tbody th {
    font-weight: 400;
  }
</style>
