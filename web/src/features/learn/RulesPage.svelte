<!-- @component How to play one game. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import Failure from "#ui/Failure.svelte";
  import { useLoader } from "#lib/api/loader.svelte.ts";
  import { readRulesSummary } from "./api.ts";
  import { changesIn } from "#features/rules/address.ts";
  import Page from "#ui/Page.svelte";
  import { followGuide } from "#features/rules/guide.svelte.ts";
  import Patterns from "#mahjong/glossary/Patterns.svelte";
  import Felt from "#mahjong/result/Felt.svelte";
  import { Starter } from "#features/table/starter.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import Row from "#mahjong/tiles/Row.svelte";
  import { t } from "#lib/i18n.ts";

  let { preset }: { preset: string } = $props();

  const rules = $derived({ preset, changes: changesIn(location.search) });
  const followed = followGuide(() => rules);
  const guide = $derived(followed());
  const summary = useLoader(() => readRulesSummary(rules));
  const starter = new Starter();
</script>

<Page
  title={guide ? t("learn.how_to", { title: guide.title }) : t("learn.how")}
  lead={guide?.summary}
>
  {#if summary.data}
    {const { sections, first_patterns } = $derived(summary.data)}
    {#each sections as { title, paragraphs, tiles = [] } (title)}
      <section>
        <h2>{title}</h2>
        <div class="body">
          {#each paragraphs as text (text)}<p><Inline {text} /></p>{/each}
          {#if tiles.length}
            <Felt>
              <div class="sets">
                {#each tiles as set, index (index)}<Row tiles={set} plain />{/each}
              </div>
            </Felt>
          {/if}
        </div>
      </section>
    {/each}
    {#if guide && guide.patterns.length > 1}
      <h2>{t("learn.first_patterns")}</h2>
      <Patterns
        label={t("learn.first_patterns")}
        patterns={guide.patterns.filter(({ name }) => first_patterns.includes(name))}
      />
      <details>
        <summary class="chip">{t("learn.all_patterns")}<ChevronDown /></summary>
        <Patterns label={guide.heading} patterns={guide.patterns} />
      </details>
    {/if}
    <button
      class="button primary"
      disabled={starter.busy}
      onclick={() => {
        starter.start({ ...rules, level: "easy" });
      }}
    >
      {t("learn.play")}
    </button>
  {/if}
  <Failure reason={summary.failure ?? starter.failure} />
</Page>

<style>
  section {
    display: grid;
    grid-template-columns: 13rem minmax(0, 1fr);
    align-items: baseline;
    gap: var(--gap) 2rem;
    padding-bottom: var(--pad);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    font-size: var(--size-lead);
  }

  .body {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--gap);
    max-width: 46rem;
  }

  p {
    line-height: 1.65;
  }

  .sets {
    --tile-width: min(2.6rem, 9vw);

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem var(--pad);
    padding-bottom: 0.3rem;
  }

  summary {
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary {
    margin-bottom: var(--pad);
  }

  [open] summary > :global(.lucide) {
    rotate: 180deg;
  }

  button {
    justify-self: center;
    min-width: 14rem;
  }

  @media (max-width: 60rem) {
    section {
      grid-template-columns: 100%;
    }
  }
</style>
