<!-- @component Every pattern with its value, its meaning and a hand that has it. -->
<script lang="ts">
  import { otherName } from "../guide/glossary.ts";
  import PatternName from "../guide/PatternName.svelte";
  import type { Guide } from "../protocol.ts";
  import Row from "../tiles/Row.svelte";
  import { say } from "../words.ts";

  let { guide }: { guide: Guide } = $props();
</script>

<ul>
  {#each guide.patterns as { name, term, value, meaning, example } (name)}
    <li>
      <div class="line">
        <span><PatternName {name} traditional={otherName(name, term)} /></span>
        <b class="value">{value}</b>
      </div>
      <small>{meaning}</small>
      <div class="example" role="group" aria-label={say("guide.example", { name })}>
        {#each example as tiles, index (index)}<Row {tiles} plain />{/each}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    columns: 19rem 2;
    column-gap: 1.8em;
  }

  li {
    padding: 0.3em 0 0.45em;
    border-bottom: 1px solid var(--line);
    line-height: 1.2;
    break-inside: avoid;
  }

  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6em;
  }

  .value {
    flex: none;
    color: var(--accent);
    font-size: 0.85em;
  }

  small {
    display: block;
    color: var(--quiet);
    font-size: 0.82em;
  }

  .example {
    --tile-width: min(1.6rem, 5.5vw);

    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    margin-top: 0.25em;
  }

  @media print {
    ul {
      columns: 2;
    }

    .line :global(i) {
      font-size: 0.82em;
    }

    .example {
      --tile-width: 5.6mm;

      column-gap: 1.4mm;
    }

    /* Paper is sharp enough for a mark smaller than a screen's. */
    .example :global(.tile .face) {
      --mark-height: 1.6mm;
    }

    /* Shading prints as smudges and wastes ink, so a tile is only its outline and its face. */
    .example :global(.tile :is(.body, .face)),
    .example :global(.tile) {
      background: none;
      box-shadow: none;
    }

    .example :global(.tile .body::before) {
      display: none;
    }

    .example :global(.tile .body::after) {
      bottom: 6%;
      border: 0.5pt solid #777;
      box-shadow: none;
    }
  }
</style>
