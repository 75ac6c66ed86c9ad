<!-- @component One reviewed decision: the verdict, the coach's reasons, and every candidate. -->
<script lang="ts">
  import Candidates from "#features/table/coach/Candidates.svelte";
  import { Loader } from "#lib/api/loader.svelte.ts";
  import type { DecisionDetails, Note, ReviewedMove } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import Sentences from "#mahjong/sentences/Sentences.svelte";
  import Failure from "#ui/Failure.svelte";
  import { readDecision } from "./api.ts";
  import Opponents from "./Opponents.svelte";
  import type { Reviewer } from "./reviewer.svelte.ts";

  interface Props {
    move: ReviewedMove;
    reviewer: Reviewer;
    names: string[];
  }

  let { move, reviewer, names }: Props = $props();

  /** Somebody who steps straight on costs the server nothing. */
  const SETTLE_MS = 150;

  const details = new Loader<DecisionDetails>();
  const compared = new Loader<DecisionDetails>();
  let chosen = $state<string>();
  let showsOpponents = $state(false);

  // Reasons come from today's player, and might not fit an older one's figures.
  const hasReasons = $derived(!reviewer.progress?.is_outdated);
  const best = $derived(move.candidates[0]);
  const played = $derived(move.candidates.find(({ action }) => action === move.played));
  const verdict = $derived(move.verdict === "best" && played !== best ? "equal" : move.verdict);

  const load = () => void details.load(() => readDecision(reviewer.id, reviewer.seat, move.at));

  $effect(() => {
    if (!hasReasons || move.mistake) return;
    const timer = setTimeout(load, SETTLE_MS);
    return () => {
      clearTimeout(timer);
    };
  });

  function choose(action: string) {
    compared.reset();
    chosen = action === chosen ? undefined : action;
    if (chosen) void compared.load(() => readDecision(reviewer.id, reviewer.seat, move.at, action));
  }
</script>

{#snippet note({ title, sentences }: Note)}
  <p class="note"><b><Inline text={title} /></b> <Sentences {sentences} /></p>
{/snippet}

{#if verdict !== "mistake"}
  <p class={["verdict", verdict]}>
    <Inline text={t(`review.verdict.${verdict}`, { move: played?.title ?? "" })} />
  </p>
  {#each details.data?.notes ?? [] as each, index (index)}
    {#if !index || verdict === "close"}{@render note(each)}{/if}
  {/each}
{/if}
<Failure reason={details.failure} />
<Candidates
  candidates={move.candidates}
  played={move.played}
  {chosen}
  onchoose={hasReasons ? choose : undefined}
>
  {const reason = $derived(compared.data?.notes.at(-1))}
  {#if reason}<Sentences sentences={reason.sentences} />
  {:else}{compared.failure ?? t("coach.thinking")}{/if}
</Candidates>
{#if hasReasons}
  <button
    class="chip"
    onclick={() => {
      showsOpponents = true;
      if (!details.data) load();
    }}
  >
    {t("opponents.open")}
  </button>
{/if}

{#if showsOpponents && details.data}
  <Opponents opponents={details.data.opponents} {names} onaside={() => (showsOpponents = false)} />
{/if}

<style>
  .verdict {
    font-weight: 600;
    font-size: 0.95em;
  }

  .best,
  .equal {
    color: var(--good);
  }

  .note {
    margin-block: 0.3em;
    font-size: max(12px, 0.88em);
    line-height: 1.9;
  }

  .note b {
    margin-inline-end: 0.3em;
  }

  .chip {
    margin-top: 0.4em;
  }
</style>
