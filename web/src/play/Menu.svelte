<!-- @component The way home, the rules and the settings, behind one quiet button. -->
<script lang="ts">
  import { marks } from "../preferences.svelte.ts";
  import type { TableInfo } from "../protocol.ts";
  import { say } from "../words.ts";

  interface Props {
    table: TableInfo;
    /** Opens the last result, if there is one. */
    onreview: (() => void) | null;
  }

  let { table, onreview }: Props = $props();

  let open = $state(false);
  let menu: HTMLElement;

  function closeIfOutside({ target }: Event) {
    if (!menu.contains(target as Node)) open = false;
  }
</script>

<svelte:document onpointerdown={closeIfOutside} />

<nav class={{ open }} bind:this={menu}>
  <button
    class="opener"
    aria-label={say("play.menu")}
    aria-expanded={open}
    onclick={() => (open = !open)}
  >
    <svg viewBox="0 0 24 24"><path d="M4 7h16M4 12h16M4 17h16" /></svg>
  </button>
  <div class="items">
    <div class="rules">
      {#if table.house_rules.length}
        <details>
          <summary>
            {table.title} · {say("house.count", { count: table.house_rules.length })}
          </summary>
          <ul>
            {#each table.house_rules as rule (rule)}<li>{rule}</li>{/each}
          </ul>
        </details>
      {:else}
        {say("play.rules", { title: table.title })}
      {/if}
      <p>{say("play.level", { level: say(`level.${table.rules.level}`) })}</p>
    </div>
    <label>
      <input class="switch" type="checkbox" role="switch" bind:checked={marks.on} />
      {say("play.marks")}
    </label>
    <p>{say("river.legend")}</p>
    <div class="links">
      <a class="link" href="/">{say("go_home")}</a>
      {#if onreview}
        <button
          class="link"
          onclick={() => {
            open = false;
            onreview();
          }}
        >
          {say("play.last_result")}
        </button>
      {/if}
    </div>
  </div>
</nav>

<style>
  .items {
    display: grid;
    gap: 0.5rem;
    color: var(--quiet);
    font-size: 0.82rem;
  }

  label,
  .links {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  .links {
    gap: 1.2rem;
  }

  label,
  summary {
    cursor: pointer;
  }

  ul {
    max-height: 9rem;
    margin-top: 0.3rem;
    overflow-y: auto;
    color: var(--text);
  }

  @media (orientation: landscape) and (min-height: 500px) {
    .opener {
      display: none;
    }

    nav {
      position: absolute;
      top: 21.4rem;
      right: calc(50% + 19.1rem);
      width: 14rem;
      padding: 0.7rem;
    }

    nav:has([open]) {
      z-index: 6;
      border-radius: 0.8rem;
      background: var(--panel);
    }
  }

  @media (orientation: portrait), (max-height: 499px) {
    nav {
      position: absolute;
      z-index: 6;
      top: env(safe-area-inset-top);
      right: env(safe-area-inset-right);
    }

    .opener {
      display: block;
      width: 2.75rem;
      height: 2.75rem;
      padding: 0.65rem;
      stroke: var(--quiet);
      stroke-width: 2;
      stroke-linecap: round;
    }

    .items {
      position: absolute;
      right: 0.4rem;
      gap: 0.9rem;
      width: 16rem;
      padding: 1rem;
      border-radius: 0.8rem;
      background: var(--panel);
      box-shadow:
        inset 0 0 0 1px var(--line),
        0 0.5rem 2rem rgb(0 0 0 / 60%);
      font-size: 0.95rem;
    }

    nav:not(.open) .items {
      display: none;
    }
  }
</style>
