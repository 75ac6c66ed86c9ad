<!-- @component A winning hand split into its sets, with the fu under each. -->
<script lang="ts">
  import type { WinSheet } from "#lib/api/types.ts";
  import Face from "../tiles/Face.svelte";
  import { tileName } from "../tiles/names.ts";
  import { t } from "#lib/i18n.ts";

  let { win }: { win: WinSheet } = $props();

  const winningLabel = $derived(t("result.winning_tile", { tile: tileName(win.winning_tile) }));
</script>

<div class="groups">
  {#each win.groups as { tiles }, group (group)}
    {const winning = $derived(
      group === win.winning_group ? tiles.lastIndexOf(win.winning_tile) : -1,
    )}
    {const fu = $derived(win.fu.filter((line) => line.group === group).map((line) => line.value))}
    <figure style:--index={group}>
      <div class="tiles">
        {#each tiles as tile, index (index)}
          <span class={{ winning: index === winning }}>
            <Face {tile} label={index === winning ? winningLabel : undefined} />
          </span>
        {/each}
      </div>
      <figcaption>
        {win.captions[group]}
        {#if fu.length}<b>{fu.join(" + ")}</b>{/if}
      </figcaption>
    </figure>
  {/each}
</div>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem calc(0.35 * var(--tile-width));
  }

  .tiles {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  span {
    display: flex;
    border-radius: 12%;
  }

  .winning {
    z-index: 1;
    outline: 0.18rem solid var(--marker);
    translate: 0 -0.3rem;
  }

  figcaption {
    margin-top: 0.25rem;
    color: var(--quiet);
    font-size: var(--size-small);
    text-align: center;
  }

  b {
    color: var(--gold);
  }

  :global(.reveal) figure {
    animation: lay 0.25s calc(var(--index) * 70ms) var(--ease) backwards;
  }

  @keyframes lay {
    from {
      opacity: 0;
      translate: 0 -0.8rem;
    }
  }
</style>
