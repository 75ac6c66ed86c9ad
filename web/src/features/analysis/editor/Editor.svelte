<!-- @component Enter a position by tapping or typing, one part at a time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Glossed from "#features/calculator/Glossed.svelte";
  import TitleRules from "#features/calculator/TitleRules.svelte";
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

<Page title={t("analysis.title")}>
  {#snippet actions()}
    {#if answer}
      <TitleRules
        bind:rules={
          () => answer.rules,
          (rules: ChosenRules) => {
            draft.setRules(rules);
          }
        }
      />
    {/if}
  {/snippet}
  <div class="editor">
    {#if answer && part}
      <Glossed rules={answer.rules}>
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
            class="button"
            onclick={() => {
              shown = "hand";
              void draft.restart(isEmpty ? EXAMPLE : {});
            }}
          >
            {t(isEmpty ? "analysis.example" : "analysis.start_again")}
          </button>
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
  </div>
</Page>

<style>
  .editor {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }

  .entry,
  .rest {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.7rem;
  }

  .parts :global([role="radiogroup"]) {
    flex-wrap: nowrap;
    width: max-content;
    min-width: 100%;
    max-width: none;
    white-space: nowrap;
  }

  .rest p {
    color: var(--quiet);
  }

  .rest .button {
    justify-self: start;
  }

  footer {
    position: sticky;
    bottom: 0.2rem;
    z-index: 4;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    padding: 0.3rem 0.3rem 0.3rem var(--pad);
    border-radius: var(--radius-large);
    background: var(--paper-shade);
    box-shadow: var(--raised);
    font-size: var(--size-note);
    overflow-wrap: anywhere;
  }

  .warning {
    color: var(--warning);
    font-weight: 600;
  }

  footer .button {
    flex: none;
    font-size: 1rem;
  }

  .primary[aria-disabled="true"] {
    opacity: 0.5;
    cursor: default;
  }

  /* One line that scrolls, so that a phone shows the tiles and the pad together. */
  .parts {
    overflow-x: auto;
  }

  @media (max-width: 44rem) {
    .parts {
      padding-right: 1.5rem;
      font-size: var(--size-note);
      mask: linear-gradient(to left, transparent, #000 1.5rem);
    }
  }

  /* There is no height for the verdict to float in, so it follows the pad. */
  @media (orientation: landscape) and (max-height: 499px) {
    .parts {
      font-size: var(--size-note);
    }

    footer {
      position: static;
      box-shadow: none;
    }

    .rest {
      order: 1;
    }
  }

  @media (min-width: 44rem) and (min-height: 500px) {
    .editor {
      display: grid;
      grid-template:
        "parts parts" auto
        "entry verdict" auto
        "entry rest" 1fr / min(28rem, 55%) minmax(0, 1fr);
      gap: 0.7rem 2rem;
    }

    .parts {
      grid-area: parts;
    }

    .entry {
      grid-area: entry;
    }

    .rest {
      grid-area: rest;
    }

    footer {
      position: static;
      grid-area: verdict;
      box-shadow: none;
      font-size: 1rem;
    }
  }
</style>
