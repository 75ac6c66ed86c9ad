<!-- @component A pattern's example, with its winning tile marked and its melds as they lie. -->
<script lang="ts">
  import type { PatternInfo } from "#lib/api/types.ts";
  import Face from "../tiles/Face.svelte";
  import { tileName } from "../tiles/names.ts";
  import Tile from "../tiles/Tile.svelte";
  import { t } from "#lib/i18n.ts";

  let { pattern }: { pattern: PatternInfo } = $props();
</script>

{#if pattern.picture.length}
  <span class="example" role="group" aria-label={t("guide.example", { name: pattern.name })}>
    {#each pattern.picture as tiles, set (set)}
      <span class="set">
        {#each tiles as { tile, mark }, index (index)}
          {const label = $derived(
            mark ? t(`example.${mark}`, { tile: tileName(tile) }) : undefined,
          )}
          <span class={["place", mark]}>
            {#if mark === "face_down"}
              <Tile tile={null} {label} />
            {:else}
              <Face {tile} {label} plain sideways={mark === "called"} />
            {/if}
          </span>
        {/each}
      </span>
    {/each}
  </span>
{/if}

<style>
  span {
    display: flex;
    align-items: end;
  }

  .example {
    flex-wrap: wrap;
    gap: calc(0.2 * var(--tile-width));
    margin: 0.3em 0 0.1em;
  }

  .winning {
    margin-inline: 2px;
    border-radius: 12%;
    outline: 2px solid var(--red);
  }
</style>
