<!-- @component The next puzzle that is due, or else when there will be one and how to get more. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import { formatTime, t } from "#lib/i18n.ts";
  import Failure from "#ui/Failure.svelte";
  import EmptyState from "#ui/frame/EmptyState.svelte";
  import Page from "#ui/Page.svelte";
  import Waiting from "#ui/Waiting.svelte";
  import Drop from "./Drop.svelte";
  import { Practice } from "./practice.svelte.ts";
  import PuzzleTable from "./PuzzleTable.svelte";

  const practice = new Practice();
  const { queue, id, puzzle, request } = $derived(practice);

  onMount(() => void practice.open());
</script>

<svelte:head><title>{t("puzzles.title")} · {t("name")}</title></svelte:head>

{#if id && puzzle}
  {#key id}<PuzzleTable {practice} {id} {puzzle} />{/key}
{:else if request.failure}
  <Page title={t("puzzles.title")} lead={t("puzzles.lead")}>
    <Failure reason={request.failure} />
    <div class="row">
      <button class="button primary" onclick={practice.open}>{t("puzzles.retry")}</button>
      {#if id}<Drop about={t("puzzles.title")} ondrop={practice.drop} />{/if}
    </div>
  </Page>
{:else if queue && !id}
  {const { later, finished, next_due } = $derived(queue)}
  <Page title={t("puzzles.title")} lead={t("puzzles.lead")}>
    <EmptyState icon={Puzzle} title={t(later || finished ? "puzzles.none_due" : "puzzles.none")}>
      {#if next_due || finished}
        <p class="progress">
          {#if next_due}{t("puzzles.later", { count: later, time: formatTime(next_due) })}{/if}
          {#if finished}{t("puzzles.finished", { count: finished })}{/if}
        </p>
      {/if}
      <p>{t("puzzles.how")}</p>
      {#snippet actions()}
        <a class="button primary" href="/games">{t("games.title")}</a>
        <a class="button" href="/replay">{t("open.title")}</a>
      {/snippet}
    </EmptyState>
    <p class="schedule">{t("puzzles.schedule")}</p>
  </Page>
{:else}
  <Waiting failure={null} />
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .progress {
    color: var(--text);
    font-weight: 600;
  }

  .schedule {
    padding-top: var(--pad);
    border-top: 1px solid var(--line);
    color: var(--quiet);
    font-size: var(--size-note);
    text-align: center;
  }
</style>
