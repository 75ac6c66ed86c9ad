<!-- @component Patterns, each with an example hand. -->
<script lang="ts">
  import type { PatternInfo } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Entry from "./Entry.svelte";
  import Example from "./Example.svelte";
  import { otherName } from "./glossary.ts";
  import PatternName from "./PatternName.svelte";

  let { patterns, label }: { patterns: PatternInfo[]; label: string } = $props();

  const hasMarks = $derived(
    patterns.some(({ picture }) => picture.flat().some(({ mark }) => mark)),
  );
</script>

{#if hasMarks}<p>{t("example.legend")}</p>{/if}
<ul aria-label={label}>
  {#each patterns as pattern (pattern.name)}
    {const { name: title, term, value, meaning } = $derived(pattern)}
    <Entry {value}>
      {#snippet name()}<PatternName name={title} traditional={otherName(title, term)} />{/snippet}
      {meaning}
      <Example {pattern} />
    </Entry>
  {/each}
</ul>

<style>
  ul {
    --tile-width: min(max(24px, 1.65rem), 5.3vw);

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(max(390px, 26.5rem), 100%), 1fr));
    column-gap: 2rem;
  }

  p {
    color: var(--quiet);
    font-size: var(--size-note);
  }
</style>
