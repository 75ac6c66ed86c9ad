<!-- @component Switches that play for the player until the hand ends. -->
<script lang="ts">
  import Zap from "@lucide/svelte/icons/zap";
  import type { Update } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import { isWide } from "#lib/wide.ts";
  import Dropdown from "#ui/Dropdown.svelte";
  import { ALL_OFF, automaticAction } from "./automatic.ts";

  let { update, onact }: { update: Update; onact: (action: string) => void } = $props();

  // Long enough to see the tile.
  const AFTER_MS = 350;
  const NAMES = ["win", "no_calls", "discard"] as const;

  let on = $state.raw(ALL_OFF);
  const count = $derived(NAMES.filter((name) => on[name]).length);

  $effect(() => {
    const action = automaticAction(update, on);
    if (!action) return;
    const timer = setTimeout(onact, AFTER_MS, action);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

{#snippet switches()}
  <div class="switches" role="group" aria-label={t("auto.title")}>
    <p class="caption" aria-hidden="true">{t("auto.title")}</p>
    {#each NAMES as name (name)}
      <button
        class="menu-item"
        aria-pressed={on[name]}
        onclick={() => (on = { ...on, [name]: !on[name] })}
      >
        {t(`auto.${name}`)}<span class={["switch", { on: on[name] }]}></span>
      </button>
    {/each}
  </div>
{/snippet}

{#if isWide.current}{@render switches()}{:else}
  <div class={["folded", { active: count }]}>
    <Dropdown class="icon-button" aria-label={t(count ? "auto.count" : "auto.short", { count })}>
      {#snippet face()}<Zap />{t("auto.short")}{/snippet}
      {@render switches()}
    </Dropdown>
  </div>
{/if}

<style>
  .caption {
    padding: 0.3rem 0.7em 0.1rem;
  }

  .menu-item {
    justify-content: space-between;
  }

  .folded {
    --list-width: 15rem;
  }

  .folded :global(.icon-button) {
    flex-direction: column;
    gap: 0;
    font-size: var(--size-small);
  }

  .active :global(.icon-button) {
    background: var(--felt-light);
    color: #fff;
  }

  @media (orientation: landscape) and (min-height: 500px) {
    .switches {
      padding: 0.3rem 0.2rem;
      border-radius: var(--radius);
      background: var(--night);
    }

    .menu-item {
      font-size: 0.95rem;
    }

    @media (pointer: fine) {
      .menu-item {
        min-height: 2.1rem;
      }
    }
  }

  @media (orientation: portrait) {
    .folded {
      width: 3.4rem;
    }
  }
</style>
