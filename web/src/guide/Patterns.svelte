<!-- @component Patterns, each with an example hand. -->
<script lang="ts">
  import type { PatternInfo } from "../protocol.ts";
  import Row from "../tiles/Row.svelte";
  import { say } from "../words.ts";
  import Entry from "./Entry.svelte";
  import { otherName } from "./glossary.ts";
  import PatternName from "./PatternName.svelte";

  let { patterns, label }: { patterns: PatternInfo[]; label: string } = $props();
</script>

<ul aria-label={label}>
  {#each patterns as { name: title, term, value, meaning, example } (title)}
    <Entry {value}>
      {#snippet name()}<PatternName name={title} traditional={otherName(title, term)} />{/snippet}
      {meaning}
      <span role="group" aria-label={say("guide.example", { name: title })}>
        {#each example as tiles, index (index)}<Row {tiles} plain />{/each}
      </span>
    </Entry>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(26.5rem, 100%), 1fr));
    column-gap: 2rem;
  }

  span {
    --tile-width: min(1.75rem, 5.8vw);

    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    padding: 0.4rem 0 0.3rem;
  }
</style>
