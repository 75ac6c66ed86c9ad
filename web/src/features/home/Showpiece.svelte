<!-- @component A ready hand and what the table would say of it. -->
<script lang="ts">
  import Inline from "#mahjong/sentences/Inline.svelte";
  import Tile from "#mahjong/tiles/Tile.svelte";
  import { t } from "#lib/i18n.ts";

  const HAND = "2m 3m 4m 4p 0p 6p 3s 4s 7z 7z 7z 1z 1z".split(" ");
</script>

<figure>
  <div>
    {#each HAND as tile, index (index)}
      <span style:--from-middle={index - (HAND.length - 1) / 2} style:--index={index}>
        <Tile {tile} marks={false} />
      </span>
    {/each}
  </div>
  <figcaption><Inline text={t("home.sample")} /></figcaption>
</figure>

<style>
  figure {
    margin-top: 4cqw;
  }

  div {
    --tile-width: 6.9cqw;

    display: flex;
    justify-content: center;
    gap: calc(0.04 * var(--tile-width));
  }

  span {
    display: flex;
    rotate: calc(var(--from-middle) * 1.5deg);
    translate: 0 calc(var(--from-middle) * var(--from-middle) * 0.0135 * var(--tile-width));
    animation: deal 0.45s calc(var(--index) * 35ms) ease-out backwards;
  }

  figcaption {
    margin-top: 4cqw;
    font-size: clamp(0.9rem, 3cqw, 1.15rem);
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(-0.8em);
    }
  }
</style>
