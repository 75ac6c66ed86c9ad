<script lang="ts">
  import Face from "../tiles/Face.svelte";
  import Tile from "../tiles/Tile.svelte";
  import type { MeldPlace } from "./meld.ts";

  let { places, offered = false }: { places: MeldPlace[]; offered?: boolean } = $props();
</script>

<span class={["meld", { offered }]}>
  {#each places as { tile, sideways, stacked }, index (index)}
    <span class="place">
      {#if stacked}<Face tile={stacked} sideways />{/if}
      {#if tile}<Face {tile} {sideways} />{:else}<Tile tile={null} />{/if}
    </span>
  {/each}
</span>

<style>
  .meld {
    display: flex;
    align-items: end;
    border-radius: 0.2rem;
    animation: lay 0.25s ease-out;
  }

  .offered {
    outline: 0.17rem solid #ff7a45;
  }

  .place {
    display: flex;
    flex-direction: column;
  }

  @keyframes lay {
    from {
      opacity: 0;
      transform: translateX(-1.5rem);
    }
  }
</style>
