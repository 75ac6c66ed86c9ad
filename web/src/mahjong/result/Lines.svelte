<!-- @component Named parts of a score, each with its value and perhaps its meaning. -->
<script lang="ts">
  import { otherName } from "../glossary/glossary.ts";
  import PatternName from "../glossary/PatternName.svelte";
  import Terms from "../sentences/Terms.svelte";
  import type { ScoreLine } from "#lib/api/types.ts";
  import Row from "../tiles/Row.svelte";

  let { title, lines, explained }: { title: string; lines: ScoreLine[]; explained: boolean } =
    $props();
</script>

<section>
  <h3 class="caption"><Terms text={title} /></h3>
  <ul aria-label={title}>
    {#each lines as { name, term, meaning, value, tiles }, index (index)}
      <li style:--index={index}>
        <span><PatternName {name} traditional={otherName(name, term)} /></span>
        <span class="tiles">
          {#each tiles as set, place (place)}<Row tiles={set} plain />{/each}
        </span>
        <b class="value">{value}</b>
        {#if explained}<small>{meaning}</small>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  h3 {
    margin-bottom: 0.2rem;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    column-gap: 0.8rem;
    padding: 0.2rem 0;
    border-top: 1px solid var(--line);
    font-size: max(12px, 0.95rem);
    line-height: 1.25;
  }

  .value {
    color: var(--accent);
    white-space: nowrap;
  }

  small {
    grid-column: 1 / -1;
    color: var(--quiet);
  }

  .tiles {
    --tile-width: 1.25rem;

    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.2rem 0.35rem;
    max-width: 42vw;
  }

  :global(.reveal) li {
    animation: tally 0.2s calc(0.4s + var(--index) * 60ms) backwards;
  }

  @keyframes tally {
    from {
      opacity: 0;
      translate: -0.5rem;
    }
  }
</style>
