<script lang="ts">
  import CustomizePage from "./customize/CustomizePage.svelte";
  import GamesPage from "./games/GamesPage.svelte";
  import Home from "./home/Home.svelte";
  import TablePage from "./play/TablePage.svelte";
  import { preferences, reloadPreferences } from "./preferences.svelte.ts";

  const [, page, id] = location.pathname.split("/");

  $effect.pre(() => {
    const { felt, back, large } = preferences;
    Object.assign(document.documentElement.dataset, { felt, back, large });
  });
</script>

<svelte:window onstorage={reloadPreferences} onpageshow={reloadPreferences} />

{#if (page === "table" || page === "t") && id}
  <TablePage {id} />
{:else if page === "customize"}
  <CustomizePage />
{:else if page === "games"}
  <GamesPage />
{:else}
  <Home />
{/if}
