<!-- @component Enter a position by tapping or typing, one part at a time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Glossed from "#features/calculator/Glossed.svelte";
  import RulesPicker from "#features/rules/RulesPicker.svelte";
  import type { ChosenRules } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import Page from "#ui/Page.svelte";
  import Pills from "#ui/Pills.svelte";
  import Assumed from "../Assumed.svelte";
  import { Draft } from "./draft.svelte.ts";
  import Match from "./Match.svelte";
  import { MATCH, partsOf } from "./parts.ts";
  import Summary from "./Summary.svelte";
  import Tiles from "./Tiles.svelte";

  interface Props {
    start: string;
    onchange: (position: string) => void;
    onanalyse: (position: string) => void;
  }

  let { start, onchange, onanalyse }: Props = $props();

  const EXAMPLE = { hand: "23467m3468p2377s + 5s", "river.left": "1z9m7z1p2s6p" };

  let isGone = false;
  const draft = new Draft((position) => {
    if (!isGone) onchange(position);
  });
  const { answer, refusal } = $derived(draft);
  let shown = $state("hand");

  const parts = $derived(answer ? partsOf(answer) : []);
  const part = $derived(parts.find(({ field }) => field === shown) ?? parts[0]);
  const isEmpty = $derived(!answer || !Object.keys(answer.texts).length);
  const fault = $derived(refusal ?? answer?.fault);

  $effect(() => {
    untrack(retry);
    return () => (isGone = true);
  });

  /** The same tap may have left a field, whose change is still on its way. */
  async function analyse() {
    const whole = await draft.settled();
    if (whole && !whole.fault && !isGone) onanalyse(whole.position);
  }

  function retry() {
    void (answer ? draft.ask() : draft.open(start));
  }
</script>

<div class="editor">
  <Page title={t("analysis.title")}>
    {#if answer && part}
      <RulesPicker
        bind:rules={
          () => answer.rules,
          (rules: ChosenRules) => {
            draft.setRules(rules);
          }
        }
      />
      <Glossed rules={answer.rules}>
        <div class="columns">
          <div class="parts">
            <Pills
              label={t("analysis.part")}
              choices={[
                ...parts.map(({ field, title }): [string, string] => [field, title]),
                [MATCH, t("analysis.part.match")],
              ]}
              value={shown === MATCH ? MATCH : part.field}
              onchoose={(field: string) => (shown = field)}
            />
          </div>
          <div class="entry">
            {#if shown === MATCH}<Match {draft} offers={answer.offers} />
            {:else}{#key part.field}<Tiles {draft} {part} offers={answer.offers} />{/key}{/if}
          </div>
          <div class="rest">
            <Summary {draft} {parts} />
            <Assumed sentences={answer.assumed} />
            {#if !answer.assumed.length && answer.is_unfinished}<p>{t("analysis.optional")}</p>{/if}
            <button
              class="link"
              onclick={() => {
                shown = "hand";
                void draft.restart(isEmpty ? EXAMPLE : {});
              }}
            >
              {t(isEmpty ? "analysis.example" : "analysis.start_again")}
            </button>
          </div>
        </div>
      </Glossed>
    {/if}
    <footer>
      <p
        class={{ warning: refusal ?? (answer?.fault && !answer.is_unfinished) }}
        role="status"
        aria-label={t("analysis.status")}
      >
        <Inline text={fault ?? t(answer ? "analysis.is_ready" : "loading")} />
      </p>
      {#if refusal === t("unreachable")}
        <button class="button" onclick={retry}>{t("calculator.retry")}</button>
      {:else}
        <button class="button primary" aria-disabled={!!fault || !answer} onclick={analyse}>
          {t("analysis.analyse")}
        </button>
      {/if}
    </footer>
  </Page>
</div>

<style>
  .editor :global(.page > main) {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.6rem;
    padding-block: clamp(0.4rem, 2vw, 1rem);
  }

  .editor :global(:is([role="radiogroup"] label, .chip, .link, .field)) {
    align-content: center;
    min-width: 44px;
    min-height: 44px;
  }

  .columns,
  .entry,
  .rest {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.4rem;
  }

  .columns,
  .parts,
  footer {
    grid-column: 1 / -1;
  }

  .parts {
    font-size: 0.92rem;
    font-weight: 600;
  }

  /* One line that scrolls, so that a phone shows the tiles and the pad together. */
  .parts :global([role="radiogroup"]) {
    flex-wrap: nowrap;
    overflow-x: auto;
  }

  .parts :global(label) {
    flex: none;
    padding-inline: 0.7em;
  }

  .parts :global(label:not(:has(:checked))) {
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .rest {
    gap: 0.6rem;
  }

  .rest p {
    color: var(--quiet);
  }

  .link {
    justify-self: start;
  }

  footer {
    position: sticky;
    bottom: 0.2rem;
    z-index: 4;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    padding: 0.3rem 0.3rem 0.3rem 0.9rem;
    border-radius: 1rem;
    background: #eee6d0;
    box-shadow: 0 0.1rem 0.8rem rgb(60 50 20 / 35%);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  .warning {
    color: var(--warning);
    font-weight: 600;
  }

  .primary[aria-disabled="true"] {
    opacity: 0.5;
    cursor: default;
  }

  /* The title takes no line of its own, for the same reason. */
  @media (max-width: 36rem) {
    .editor :global(main > :has(> h1)) {
      position: absolute;
      top: 0.85rem;
      right: 1rem;
      color: var(--ivory);
      font-size: 0.65rem;
    }

    .editor :global(.picker) {
      grid-column: 1 / -1;
      justify-content: space-between;
    }
  }

  /* The pad is on the right, and stays clear. */
  @media (orientation: landscape) and (max-height: 499px) {
    footer {
      width: 49%;
    }
  }

  @media (min-width: 44rem) and (min-height: 500px) {
    .columns {
      grid-template-columns: minmax(0, 27rem) minmax(12rem, 1fr);
      column-gap: 1.2rem;
    }
  }
</style>
