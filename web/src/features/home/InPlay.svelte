<!-- @component Ways back to this browser's unfinished games, the newest first, and out of them. -->
<script lang="ts">
  import { useLoader } from "#lib/api/loader.svelte.ts";
  import { listGamesInPlay } from "#features/games/api.ts";
  import GameList from "#features/games/GameList.svelte";
  import type { GameLine } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";

  const MOST_SHOWN = 3;

  let games = $state.raw<GameLine[]>([]);

  const inPlay = useLoader(listGamesInPlay, (found) => (games = found));

  function forget(left: GameLine) {
    games = games.filter(({ table }) => table.id !== left.table.id);
  }
</script>

<!-- The Back button may bring this page back just as it was left. -->
<svelte:window onpageshow={inPlay.reload} />

{#if games.length}
  <nav aria-label={t("home.in_play")}>
    <h2 class="caption">{t("home.in_play")}</h2>
    <GameList games={games.slice(0, MOST_SHOWN)} label={t("home.in_play")} onleft={forget} />
    {#if games.length > MOST_SHOWN}<a class="link" href="/games">{t("games.all")}</a>{/if}
  </nav>
{/if}

<style>
  nav {
    display: grid;
    gap: 0.4em;
    margin-top: 3cqw;
    text-align: start;
  }

  a {
    justify-self: center;
  }
</style>
