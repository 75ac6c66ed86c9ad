<!-- @component Every move of a decision with its figures, the best first. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { CandidateMove } from "#lib/api/types.ts";
  import { formatChance, formatEstimate, t } from "#lib/i18n.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import { barsOf, FIGURES, sameMove } from "./bars.ts";

  interface Props {
    candidates: CandidateMove[];
    /** The action that was made, which is marked. */
    played?: string | null | undefined;
    chosen?: string | null | undefined;
    /** With this, each move is a button. */
    onchoose?: ((action: string) => void) | undefined;
    /** What is said under the move that is chosen. */
    children?: Snippet;
  }

  let { candidates, played, chosen, onchoose, children }: Props = $props();

  function figuresOf({ loss, win, deal_in }: CandidateMove, index: number) {
    return {
      value: index ? formatEstimate(-loss) : t("candidates.best"),
      win: formatChance(win),
      deal_in: deal_in === null ? "–" : formatChance(deal_in, 1),
    };
  }
</script>

<table aria-label={t("candidates.title")}>
  <thead>
    <tr>
      <th scope="col">{t("candidates.move")}</th>
      {#each FIGURES as name (name)}
        <th scope="col" style:--bar="var(--bar-{name})">{t(`candidates.${name}`)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each candidates as move, index (move.action)}
      {const bars = $derived(barsOf(move, candidates))}
      {const figures = $derived(figuresOf(move, index))}
      {const isChosen = $derived(!!chosen && sameMove(chosen) === move.action)}
      <tr class={{ chosen: isChosen }}>
        <th scope="row">
          {#if onchoose}
            <button
              aria-pressed={isChosen}
              onclick={() => {
                onchoose(move.action);
              }}
            >
              <Inline text={move.title} plain />
            </button>
          {:else}<Inline text={move.title} plain />{/if}
          {#if played && sameMove(played) === move.action}<b>{t("candidates.played")}</b>{/if}
        </th>
        {#each FIGURES as name (name)}
          <td style:--bar="var(--bar-{name})" style:--length={bars[name]}>{figures[name]}</td>
        {/each}
      </tr>
      {#if isChosen && children}
        <tr class="chosen said"><td colspan={FIGURES.length + 1}>{@render children()}</td></tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: max(12px, 0.88em);
    font-variant-numeric: tabular-nums;
    line-height: 1.5;
  }

  tbody tr {
    position: relative;
    height: 2.2em;
    border-top: 1px solid var(--line);
  }

  @media (pointer: coarse), (orientation: portrait), (max-height: 499px) {
    tbody tr:has(button) {
      height: 44px;
    }
  }

  .chosen {
    background: var(--control);
  }

  .said {
    border: 0;
    line-height: 1.9;
  }

  th {
    font-weight: 400;
    text-align: start;
  }

  thead th {
    color: var(--quiet);
    white-space: nowrap;
  }

  thead th + th,
  td {
    width: 4.1em;
    padding-inline-start: 0.5em;
    background: linear-gradient(var(--bar) 0 0) 0.5em calc(100% - 0.2em) /
      calc((100% - 0.5em) * var(--length, 0)) 0.22em no-repeat;
  }

  thead th + th {
    color: color-mix(in srgb, var(--bar) 55%, var(--text));
    font-weight: 600;
  }

  button {
    text-align: start;
  }

  button::after {
    content: "";
    position: absolute;
    inset: 0;
  }

  b {
    padding: 0.05em 0.45em;
    border-radius: 1em;
    background: var(--text);
    color: var(--night);
    font-weight: 600;
    white-space: nowrap;
  }

  :global(.paper) b {
    color: var(--ivory);
  }
</style>
