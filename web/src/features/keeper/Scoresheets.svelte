<!-- @component The sessions whose score this browser began to keep. It is empty if there are none. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Failure from "#ui/Failure.svelte";
  import { PagedList } from "#lib/api/loader.svelte.ts";
  import { formatTime, t } from "#lib/i18n.ts";
  import { scoresheetAddress, listScoresheets } from "./api.ts";

  const list = new PagedList(listScoresheets);
  const sessions = $derived(list.items ?? []);

  onMount(list.more);
</script>

{#if sessions.length}
  <h2>{t("keeper.kept")}</h2>
  <ul aria-label={t("keeper.kept")}>
    {#each sessions as { id, title, created, names, games, deal } (id)}
      <li>
        <a class="game-card" href={scoresheetAddress(id)}>
          <span><b>{title}</b> <small>{formatTime(created)}</small></span>
          <b class="state">{deal ?? t("keeper.games", { count: games })}</b>
          <small>
            {#each names as name, index (index)}{index ? ", " : ""}<bdi>{name}</bdi>{/each}
          </small>
        </a>
      </li>
    {/each}
  </ul>
{/if}
<Failure reason={list.page.failure} />
{#if list.hasMore}<button class="button" onclick={list.more}>{t("games.older")}</button>{/if}

<style>
  h2 {
    font-size: var(--size-heading);
  }

  ul {
    display: grid;
    gap: 0.4rem;
  }

  small {
    color: var(--quiet);
    overflow-wrap: anywhere;
  }
</style>
