<!-- @component Ways back to this browser's unfinished games, the newest first. -->
<script lang="ts">
  import { tableAddress } from "../api.ts";
  import type { TableInfo } from "../protocol.ts";
  import { say } from "../words.ts";

  let { tables }: { tables: TableInfo[] } = $props();
</script>

<nav aria-label={say("home.in_play")}>
  {#each tables as { id, title, house_rules }, index (id)}
    <a class="button" href={tableAddress(id)} title={house_rules.join("\n")}>
      {say("home.continue")}
      <small>
        {title}
        {#if house_rules.length}· {say("house.count", { count: house_rules.length })}{/if}
        {#if index === 0 && tables.length > 1}· {say("home.newest")}{/if}
      </small>
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
  }

  a {
    --control: rgb(0 0 0 / 22%);

    min-height: 2.75em;
    font-size: 0.95em;
  }

  small {
    color: var(--quiet);
    font-weight: 400;
  }
</style>
