<!-- @component One hand under every preset, each with why it differs. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import Failure from "#ui/Failure.svelte";
  import { useLoader } from "#lib/api/loader.svelte.ts";
  import type { Calculation, ChosenRules, ComparedLine } from "#lib/api/types.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import { provideGlossary } from "#mahjong/glossary/glossary.ts";
  import { t } from "#lib/i18n.ts";
  import { compareRules } from "./api.ts";
  import { asQuestion } from "./hand.ts";

  let { answer, onchoose }: { answer: Calculation; onchoose: (rules: ChosenRules) => void } =
    $props();

  const compared = useLoader(() =>
    compareRules({ ...asQuestion(answer.entered), rules: answer.rules }),
  );
  const lines = $derived(compared.data ?? []);

  /** A narrow table keeps the figures in columns, and has the words on a line below if asked. */
  const wide = new MediaQuery("min-width: 56rem");
  let explaining = $state(false);

  // These sentences are about other games, whose words may mean other things.
  provideGlossary(() => null);
</script>

{#snippet patterns(line: ComparedLine)}
  <ul>
    {#each line.patterns as [name, value], index (index)}<li>{name} <span>{value}</span></li>{/each}
  </ul>
{/snippet}

{#snippet reasons(line: ComparedLine)}
  {#each line.reasons as text, index (index)}<p><Inline {text} /></p>{/each}
{/snippet}

<Failure reason={compared.failure} />
{#if lines.length}
  {#if !wide.current}
    <label>
      <input class="switch" type="checkbox" role="switch" bind:checked={explaining} />
      {t("calculator.explain")}
    </label>
  {/if}
  <table class={{ narrow: !wide.current }} aria-label={t("calculator.compare")}>
    <thead>
      <tr class="caption">
        <th scope="col">{t("calculator.rules")}</th>
        <th scope="col">{t("calculator.column.size")}</th>
        <th scope="col" class="pays">{t("calculator.column.pays")}</th>
        {#if wide.current}
          <th scope="col" class="patterns">{t("calculator.column.patterns")}</th>
          <th scope="col" class="reasons">{t("calculator.column.reasons")}</th>
        {/if}
      </tr>
    </thead>
    {#each lines as line, place (line.title)}
      {const { rules, title, wins, outcome, size, is_same } = $derived(line)}
      <tbody class={{ own: !place, is_same }}>
        <tr>
          <th scope="rowgroup">
            <button
              class="link"
              aria-label={t("calculator.open_under", { title })}
              onclick={() => {
                onchoose(rules);
              }}
            >
              {title}
            </button>
          </th>
          <td class="size">{size ?? "–"}</td>
          <td class={["pays", { refused: !wins }]}><b>{outcome}</b></td>
          {#if wide.current && is_same}
            <td class="words" colspan="2">{@render reasons(line)}</td>
          {:else if wide.current}
            <td class="words">{@render patterns(line)}</td>
            <td class="words">{@render reasons(line)}</td>
          {/if}
        </tr>
        {#if !wide.current && explaining}
          <tr>
            <td class="words" colspan="3">
              {#if !is_same}{@render patterns(line)}{/if}
              {@render reasons(line)}
            </td>
          </tr>
        {/if}
      </tbody>
    {/each}
  </table>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--gap);
    min-height: var(--tap);
    font-size: var(--size-note);
    cursor: pointer;
  }

  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--gap) 0.7rem;
    text-align: start;
  }

  tbody {
    border-top: 1px solid var(--line);
  }

  tbody tr > * {
    vertical-align: baseline;
  }

  tbody th {
    padding: 0;
  }

  .own {
    background: var(--chosen);
    box-shadow: inset 3px 0 var(--accent);
  }

  .link {
    justify-content: start;
    padding-inline: 0.7rem;
    font-weight: 700;
    text-align: start;
  }

  .pays {
    text-align: end;
    white-space: nowrap;
  }

  .size {
    font-size: var(--size-note);
  }

  table:not(.narrow) .size {
    white-space: nowrap;
  }

  p + p {
    margin-top: 0.25rem;
  }

  .refused {
    color: var(--warning);
  }

  .patterns {
    width: 24%;
  }

  .reasons {
    width: 35%;
  }

  .words {
    font-size: var(--size-note);
    font-variant-numeric: lining-nums;
    line-height: 1.45;
  }

  .patterns,
  .pays + .words {
    padding-left: 1.4rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    font-size: var(--size-small);
  }

  li {
    padding: 0.05em 0.6em;
    border-radius: var(--radius);
    background: var(--control);
    font-weight: 600;
  }

  span,
  .is_same p {
    color: var(--quiet);
    font-weight: 400;
  }

  .narrow {
    font-size: var(--size-note);
  }

  .narrow tbody tr > * {
    vertical-align: middle;
  }

  .narrow td {
    padding-block: 0.2rem;
  }

  .narrow tr > :nth-child(2) {
    padding-inline: 0;
  }

  .narrow .words {
    padding-bottom: var(--gap);
  }

  .narrow ul:has(li) {
    margin-bottom: 0.3rem;
  }
</style>
