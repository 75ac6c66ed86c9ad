<!-- @component Who pays what, for each size of hand. -->
<script lang="ts">
  import type { PaymentSheet } from "#lib/api/types.ts";

  let { payments }: { payments: PaymentSheet } = $props();
</script>

<div>
  {#each payments.tables as { title, columns, rows } (title)}
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          {#each columns as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as cells, row (row)}
          <tr>
            {#each cells as { figure, detail, is_limit }, column (column)}
              <svelte:element this={column ? "td" : "th"} class={{ is_limit }}>
                {figure || "–"}
                {#if detail}<small>{detail}</small>{/if}
              </svelte:element>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>
<ul>
  {#each payments.notes as note (note)}<li>{note}</li>{/each}
</ul>

<style>
  ul {
    margin-top: 1em;
    columns: 19rem 2;
    column-gap: 1.6em;
    font-size: 0.9em;
  }

  li {
    margin-left: 1.1em;
    list-style: disc;
    break-inside: avoid;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-items: start;
    gap: 1em 1.6em;
  }

  table {
    border-collapse: collapse;
    line-height: 1.15;
    text-align: center;
    break-inside: avoid;
    print-color-adjust: exact;
  }

  /* Of five tables, the fourth is as long as its two neighbours together. */
  table:nth-child(4):nth-last-child(2) {
    grid-row: span 2;
  }

  caption {
    padding-bottom: 0.25em;
    font: 600 1.15em var(--display);
    text-align: left;
  }

  tr > * {
    padding: 0.3em 0.2em;
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }

  thead th {
    border-bottom: 1px solid var(--accent);
    font-size: 0.82em;
    vertical-align: bottom;
  }

  th {
    color: var(--accent);
  }

  small {
    display: block;
    color: var(--quiet);
    font-size: var(--size-small);
    font-weight: 400;
  }

  .is_limit {
    background: color-mix(in srgb, var(--gold) 26%, transparent);
  }

  @media print {
    small {
      font-size: 0.78em;
      white-space: nowrap;
    }

    div {
      grid-template-columns: 1fr 1fr;
    }

    div:not(:has(small)) td {
      padding-block: 0.6em;
    }

    tr > * {
      padding-block: 0.27em;
    }
  }
</style>
