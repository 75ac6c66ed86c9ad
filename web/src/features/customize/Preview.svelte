<!-- @component A corner of a table, as the present choices draw it. -->
<script lang="ts">
  import { preferences } from "#lib/preferences.svelte.ts";
  import type { Tile as TileCode } from "#lib/api/types.ts";
  import { provideHighlights } from "#mahjong/tiles/highlights.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import Row from "#mahjong/tiles/Row.svelte";
  import Tile from "#mahjong/tiles/Tile.svelte";
  import { t } from "#lib/i18n.ts";

  const RIVER: TileCode[] = ["1s", "9m", "1p", "5z", "6z", "8s"];
  const HAND: TileCode[] = [
    "3m",
    "4m",
    "0m",
    "7p",
    "8p",
    "9p",
    "3s",
    "4s",
    "1z",
    "1z",
    "7z",
    "7z",
    "7z",
  ];

  provideHighlights({ dora: ["8p"], pointed: null });
</script>

<figure class={{ large: preferences.large }} aria-label={t("customize.preview")}>
  <div class="backs">
    {#each HAND, index (index)}<Tile tile={null} />{/each}
  </div>
  <div class="river"><Row tiles={RIVER} /></div>
  <div class="hand">
    <Row tiles={HAND.slice(0, 6)} /><Row tiles={HAND.slice(6)} />
  </div>
  <p><Inline text={t("customize.sample")} /></p>
</figure>

<style>
  figure {
    --text: var(--ivory);
    --quiet: var(--ivory);

    display: grid;
    align-content: space-between;
    justify-items: center;
    gap: var(--gap);
    height: 100%;
    padding: 0.7rem 0.4rem;
    container-type: inline-size;
    border-radius: var(--radius);
    background: radial-gradient(circle, var(--felt-light), var(--felt) 50%, var(--felt-edge))
      var(--felt);
    color: var(--text);
    font-size: max(16px, 1rem);
    line-height: 1.7;
    text-align: center;
    text-wrap: balance;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .backs {
    --tile-width: 4.4cqw;
  }

  .river {
    --tile-width: 6.6cqw;
  }

  .hand {
    --tile-width: 7.5cqw;
  }

  .large .hand {
    --tile-width: 11cqw;
  }
</style>
