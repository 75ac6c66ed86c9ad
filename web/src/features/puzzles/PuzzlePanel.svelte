<!-- @component What a puzzle asks, and then the verdict, the reasons and every candidate. -->
<script lang="ts">
  import Candidates from "#features/table/coach/Candidates.svelte";
  import Figures from "#features/table/coach/Figures.svelte";
  import Panel from "#features/table/coach/Panel.svelte";
  import type { Puzzle } from "#lib/api/types.ts";
  import { formatDay, t } from "#lib/i18n.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import Sentences from "#mahjong/sentences/Sentences.svelte";
  import Failure from "#ui/Failure.svelte";
  import type { Practice } from "./practice.svelte.ts";

  interface Props {
    practice: Practice;
    puzzle: Puzzle;
    ongiveup: () => void;
  }

  let { practice, puzzle, ongiveup }: Props = $props();

  const { position, solution } = $derived(puzzle);
  const { due, request } = $derived(practice);
  const offered = $derived(position.board.offer?.tile);

  async function repeat({ currentTarget }: { currentTarget: HTMLInputElement }) {
    await practice.repeat(currentTarget.checked);
    currentTarget.checked = puzzle.comes_back;
  }
</script>

<Panel label={t("puzzles.one_puzzle")}>
  <p class="quiet">{t(due ? "puzzles.due" : "puzzles.none_due", { count: due })}</p>
  {#if solution}
    {const { verdict, cost, notes, candidates, answer, played } = $derived(solution)}
    <p class={["verdict", verdict]}>{t(`puzzles.${verdict}`, { cost: cost ?? "" })}</p>
    {#if solution.is_retired && !puzzle.comes_back}
      <p>{t("puzzles.retired")}</p>
    {:else}
      <label>
        <input
          class="switch"
          type="checkbox"
          role="switch"
          checked={puzzle.comes_back}
          onchange={repeat}
        />
        {t("puzzles.repeat", { day: formatDay(puzzle.due) })}
      </label>
    {/if}
    {#each notes as { title, sentences, details } (title)}
      <p class="note"><b><Inline text={title} /></b> <Sentences {sentences} /></p>
      <Figures grids={details} />
    {/each}
    <Candidates {candidates} {played} chosen={answer} />
  {:else}
    <p class="quiet">{t("puzzles.rules", { title: position.table.title })}</p>
    <p class="question">
      {#if request.busy}{t("puzzles.checking")}
      {:else if offered}<Inline text={t("puzzles.find_call", { tile: `[${offered}]` })} />
      {:else}{t("puzzles.find_discard")}{/if}
    </p>
  {/if}

  {#snippet buttons()}
    <Failure reason={request.failure} />
    {#if !solution}
      <button class="button" disabled={request.busy} onclick={ongiveup}>{t("puzzles.show")}</button>
    {/if}
  {/snippet}
</Panel>

<style>
  .quiet {
    color: var(--quiet);
    font-size: max(12px, 0.88em);
    line-height: 1.4;
  }

  .question,
  .verdict {
    font-weight: 600;
    line-height: 1.5;
  }

  .best,
  .close {
    color: var(--good);
  }

  .mistake {
    color: var(--warning);
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--tap);
    cursor: pointer;
  }

  .note {
    padding-top: 0.3em;
    border-top: 1px solid var(--line);
    font-size: max(12px, 0.88em);
    line-height: 1.9;
  }

  .note b {
    display: block;
  }
</style>
