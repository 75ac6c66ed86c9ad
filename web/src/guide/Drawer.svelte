<!-- @component This table's rules, its patterns with example hands, its terms and the keys. -->
<script lang="ts">
  import Pills from "../controls/Pills.svelte";
  import Sheet from "../controls/Sheet.svelte";
  import type { Guide } from "../protocol.ts";
  import Inline from "../tiles/Inline.svelte";
  import Row from "../tiles/Row.svelte";
  import { say } from "../words.ts";
  import { otherName, useGlossary } from "./glossary.ts";
  import type { Page } from "./guide.svelte.ts";
  import PatternName from "./PatternName.svelte";

  interface Props {
    guide: Guide;
    page: Page;
    onclose: () => void;
  }

  let { guide, page = $bindable(), onclose }: Props = $props();

  const KEYS = [
    "arrows",
    "throw",
    "calls",
    "skip",
    "coach",
    "rivers",
    "melds",
    "table",
    "hand",
    "guide",
  ] as const;

  const glossary = useGlossary();
  const terms = $derived(
    glossary().terms.toSorted((one, other) => one.name.localeCompare(other.name)),
  );
  const pages = $derived<[Page, string][]>([
    ["patterns", guide.heading],
    ["rules", say("guide.rules")],
    ["terms", say("guide.terms")],
    ["keys", say("guide.keys")],
  ]);
</script>

<Sheet
  name={say("guide.title")}
  kicker={say("guide.title")}
  title={guide.title}
  shape="drawer"
  onaside={onclose}
>
  {#snippet tabs()}
    <Pills
      label={say("guide.pages")}
      choices={pages}
      value={page}
      onchoose={(chosen: Page) => (page = chosen)}
    />
  {/snippet}

  {#if page === "patterns"}
    <ul aria-label={guide.heading}>
      {#each guide.patterns as { name, term, value, meaning, example } (name)}
        <li>
          <span><PatternName {name} traditional={otherName(name, term)} /></span>
          <b class="value">{value}</b>
          <small>{meaning}</small>
          <span class="example" role="group" aria-label={say("guide.example", { name })}>
            {#each example as tiles, index (index)}<Row {tiles} plain />{/each}
          </span>
        </li>
      {/each}
    </ul>
  {:else if page === "rules"}
    <p>{guide.summary}</p>
    <ul aria-label={say("guide.rules")}>
      {#each guide.rules as { section, label, value, meaning, is_house_rule } (label)}
        <li>
          {#if section}<h3 class="caption">{section}</h3>{/if}
          <span>
            <b>{label}</b>
            {#if is_house_rule}<mark>{say("guide.house_rule")}</mark>{/if}
          </span>
          <b class="value">{value}</b>
          <small>{meaning}</small>
        </li>
      {/each}
    </ul>
  {:else if page === "terms"}
    <ul aria-label={say("guide.terms")}>
      {#each terms as { name, traditional, meaning } (name)}
        <li>
          <span><PatternName {name} {traditional} /></span>
          <small><Inline text={meaning} /></small>
        </li>
      {/each}
    </ul>
    <p>{say("river.legend")}</p>
  {:else}
    <dl>
      {#each KEYS as key (key)}
        <dt>
          {#each say(`keys.${key}`).split(" ") as cap (cap)}<kbd>{cap}</kbd>{/each}
        </dt>
        <dd>{say(`keys.${key}.does`)}</dd>
      {/each}
    </dl>
  {/if}
</Sheet>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 0.8rem;
    padding: 0.55rem 0;
    border-top: 1px solid var(--line);
    font-size: 0.95rem;
  }

  li:has(h3) {
    border-top: 0;
  }

  h3,
  small,
  .example {
    grid-column: 1 / -1;
  }

  h3 {
    padding: 0.6rem 0 0.4rem;
  }

  .value {
    color: var(--accent);
    font-size: 0.88rem;
    text-align: right;
  }

  small {
    color: var(--quiet);
    font-size: 0.84rem;
  }

  mark {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold);
    font-size: 0.75rem;
  }

  .example {
    --tile-width: min(1.75rem, 5.8vw);

    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    padding: 0.3rem 0;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.8rem 1rem;
    font-size: 0.92rem;
  }

  dt {
    display: flex;
    gap: 0.2rem;
  }

  kbd {
    min-width: 1.7em;
    padding: 0.1em 0.35em;
    border-radius: 0.3em;
    background: var(--chosen);
    box-shadow:
      0 0 0 1px var(--line),
      0 2px 0 var(--line);
    font: inherit;
    text-align: center;
  }
</style>
