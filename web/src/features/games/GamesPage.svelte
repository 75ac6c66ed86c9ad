<!-- @component This browser's games, in play and finished. -->
<script lang="ts">
  import { onMount } from "svelte";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Puzzle from "@lucide/svelte/icons/puzzle";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Failure from "#ui/Failure.svelte";
  import { PagedList, useLoader } from "#lib/api/loader.svelte.ts";
  import { listGames, listMistakeCosts, listStats } from "./api.ts";
  import { readQueue } from "#features/puzzles/api.ts";
  import EmptyState from "#ui/frame/EmptyState.svelte";
  import Page from "#ui/Page.svelte";
  import type { GameLine } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Scoresheets from "#features/keeper/Scoresheets.svelte";
  import Stats from "./Stats.svelte";
  import GameList from "./GameList.svelte";

  const list = new PagedList(listGames);
  const stats = useLoader(listStats);
  const costs = useLoader(listMistakeCosts);
  const puzzles = useLoader(readQueue);
  const { items: games, hasMore } = $derived(list);

  const inPlay = $derived(games?.filter(({ stage }) => stage !== "over") ?? []);
  const finished = $derived(games?.filter(({ stage }) => stage === "over") ?? []);

  function forget(left: GameLine) {
    list.items = games?.filter((game) => game !== left) ?? null;
    if (left.stage === "over") for (const each of [stats, costs]) each.reload();
  }

  /** Going back from a review or a puzzle may bring this page back as it was left. */
  function refresh({ persisted }: PageTransitionEvent) {
    if (persisted) for (const each of [costs, puzzles]) each.reload();
  }

  onMount(list.more);
</script>

<svelte:window onpageshow={refresh} />

{#snippet section(label: string, games: GameLine[])}
  {#if games.length}
    <section>
      <h2>{label}</h2>
      <GameList {label} {games} onleft={forget} />
    </section>
  {/if}
{/snippet}

<Page title={t("games.title")} lead={t("games.lead")}>
  {#snippet actions()}
    <a class="chip" href="/puzzles">
      <Puzzle />
      {t(puzzles.data?.due ? "puzzles.link" : "puzzles.title", { count: puzzles.data?.due ?? 0 })}
    </a>
    <a class="chip" href="/replay" aria-label={t("open.title")}>
      <FolderOpen /><span>{t("open.title")}</span>
    </a>
  {/snippet}
  {@render section(t("home.in_play"), inPlay)}
  {#if stats.data?.length}
    <Stats all={stats.data} costs={costs.data ?? []} />
    <Failure reason={costs.failure} />
  {/if}
  {@render section(t("games.finished"), finished)}
  {#if games?.length === 0 && !hasMore}
    <EmptyState icon={Trophy} title={t("games.none")}>
      <p>{t("games.to_come")}</p>
      {#snippet actions()}<a class="button primary" href="/">{t("games.start_one")}</a>{/snippet}
    </EmptyState>
  {/if}
  <Failure reason={list.page.failure} />
  {#if hasMore}<button class="button" onclick={list.more}>{t("games.older")}</button>{/if}
  <Scoresheets />
</Page>

<style>
  section {
    display: grid;
    gap: 0.7rem;
  }

  h2 {
    font-size: var(--size-lead);
  }

  button {
    justify-self: center;
  }

  @media (max-width: 44rem) {
    .chip span {
      display: none;
    }
  }
</style>
