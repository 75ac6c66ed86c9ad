<!-- @component One tile, as wide as the inherited `--tile-width` and 4/3 as high. -->
<script lang="ts">
  import { preferences } from "#lib/preferences.svelte.ts";
  import { t } from "#lib/i18n.ts";
  import { isSquat } from "./layout.ts";
  import { SPRITES } from "./sprites.ts";

  interface Props {
    /** Such as `1m`, `0p` or `7z`; null draws the back. */
    tile: string | null;
    /** The player's own, unless given. */
    set?: keyof typeof SPRITES;
    /** Turned a quarter to the left, taking up the turned box. */
    sideways?: boolean;
    /** Shows the number or letter in the corner. */
    marks?: boolean;
    /** Dora. */
    glow?: boolean;
    /** A copy of the tile being pointed at. */
    lit?: boolean;
    dimmed?: boolean;
    /** The accessible name. Without one the tile is hidden from screen readers. */
    label?: string;
  }

  let {
    tile,
    set = preferences.tiles,
    sideways = false,
    marks = true,
    glow = false,
    lit = false,
    dimmed = false,
    label,
  }: Props = $props();

  const sprite = $derived(SPRITES[set]);
</script>

<span
  class={["tile", set, { back: tile === null, sideways, glow, lit, dimmed }]}
  data-tile={tile}
  role={label ? "img" : undefined}
  aria-label={label}
  title={label && glow ? t("board.dora") : undefined}
  aria-hidden={label ? undefined : true}
>
  <span class="body" aria-hidden="true">
    <span class={["face", { marks }]}>
      {#if tile !== null}
        <svg class={["art", { squat: isSquat(tile), framed: tile === "5z" }]}>
          <use href="{sprite}#face-{tile}" />
        </svg>
        {#if marks}
          <svg class="mark"><use href="{sprite}#mark-{tile}" /></svg>
        {/if}
      {/if}
    </span>
  </span>
</span>

<style>
  .tile {
    --width: var(--tile-width, 48px);
    --height: calc(var(--width) * 4 / 3);
    --unit: calc(var(--width) / 100);
    --face-height: calc(120 * var(--unit));
    --back: var(--tile-back, #dd9a2b);
    --top: linear-gradient(160deg, #fffefa, #faf6e9 55%, #f1ead6);
    --upper-layer: #d8cfb6;
    --lower-layer: var(--back);
    --shadow: 0 calc(3 * var(--unit)) calc(7 * var(--unit)) rgb(0 16 14 / 50%);

    position: relative;
    display: inline-block;
    flex: none;
    width: var(--width);
    height: var(--height);
    border-radius: calc(12 * var(--unit));
    box-shadow: var(--shadow);
    vertical-align: middle;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .body,
  .body::before,
  .body::after,
  .face {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .body {
    width: var(--width);
    height: var(--height);
    background: var(--lower-layer);
    box-shadow: inset 0 calc(-2 * var(--unit)) calc(3 * var(--unit)) rgb(70 30 0 / 40%);
  }

  .body::before {
    content: "";
    bottom: calc(6.5 * var(--unit));
    background: var(--upper-layer);
    box-shadow: inset 0 calc(-1 * var(--unit)) calc(2 * var(--unit)) rgb(90 60 10 / 25%);
  }

  /* A hairline that parts touching tiles, and the shade over a dimmed one. */
  .body::after {
    content: "";
    background: var(--wash, none);
    box-shadow: inset 0 0 0 max(0.5px, 0.9 * var(--unit)) var(--outline, rgb(50 40 15 / 32%));
  }

  .face {
    height: var(--face-height);
    background: var(--top);
    box-shadow:
      inset 0 0 0 var(--rim-width, 0) var(--rim, transparent),
      inset 0 calc(-1.5 * var(--unit)) calc(1.5 * var(--unit)) rgb(255 255 255 / var(--shine, 90%)),
      inset calc(2 * var(--unit)) calc(2.5 * var(--unit)) calc(2 * var(--unit))
        rgb(255 255 255 / var(--shine, 90%)),
      inset calc(-2 * var(--unit)) 0 calc(4 * var(--unit)) rgb(120 90 30 / 20%);
  }

  svg {
    position: absolute;
    overflow: visible;
  }

  /* The art is centred until the mark, which never shrinks below 9 px, pushes it aside. */
  .face {
    --mark-height: max(9px, 17 * var(--unit));
    --mark-inset: max(1px, 7 * var(--unit) - 1px);
    --mark-right: 0px;
    --mark-bottom: 0px;
  }

  .face.marks {
    --mark-right: calc(var(--mark-inset) + 0.66 * var(--mark-height));
    --mark-bottom: calc(var(--mark-inset) + var(--mark-height));
  }

  .mark {
    top: var(--mark-inset);
    left: var(--mark-inset);
    width: calc(1.5 * var(--mark-height));
    height: var(--mark-height);
  }

  .art {
    --left: max(12 * var(--unit), var(--mark-right));
    --right: clamp(4 * var(--unit), 28 * var(--unit) - var(--left), var(--left));
    --above: calc(7 * var(--unit));
    --below: var(--above);

    top: var(--above);
    left: var(--left);
    width: calc(var(--width) - var(--left) - var(--right));
    height: calc(var(--face-height) - var(--above) - var(--below));
  }

  /* A character has empty corners, so it can rise a little beside the mark. A frame cannot. */
  .art.squat {
    --rise: calc(0.1 * var(--mark-height));
    --left: calc(9 * var(--unit));
    --right: var(--left);
    --above: max(13 * var(--unit), var(--mark-bottom) - var(--rise));
    --below: clamp(4 * var(--unit), 32 * var(--unit) - var(--above), var(--above));
  }

  .art.framed {
    --rise: min(-0.5px, -2.5 * var(--unit));
  }

  .sideways {
    width: var(--height);
    height: var(--width);
  }

  .sideways .body {
    transform: translateY(var(--width)) rotate(-90deg);
    transform-origin: 0 0;
  }

  .modern {
    --top: linear-gradient(#fff, #f7f9fb);
    --upper-layer: #d3d9e0;
  }

  .contrast {
    --top: #fff;
    --upper-layer: #b8b8b8;
    --outline: #000;
  }

  .contrast .face {
    --mark-height: max(9px, 22 * var(--unit));
  }

  .back {
    --top: linear-gradient(160deg, color-mix(in srgb, var(--back), #fffbe0 24%), var(--back) 75%);
    --upper-layer: color-mix(in srgb, var(--back), #1c0c00 26%);
    --lower-layer: #ebe3cd;
    --shine: 28%;
  }

  /* A lit tile gains an outline and a dora a gem, so that neither depends on colour. */
  .lit {
    --top: linear-gradient(160deg, #f2fbff, #cdebfb);

    z-index: 1;
    outline: max(2px, 5 * var(--unit)) solid #4cc6ff;
    outline-offset: -0.5px;
  }

  .glow {
    --top: linear-gradient(135deg, #ffeeb0, #fffbe6 38%, #ffefb4 60%, #ffdf84);
    --upper-layer: #e3bd5c;
    --rim: #e9a913;
    --rim-width: max(1px, 3 * var(--unit));

    box-shadow:
      0 0 calc(2px + 14 * var(--unit)) calc(3 * var(--unit)) rgb(255 200 70 / 80%),
      var(--shadow);
  }

  .glow .face::after {
    content: "";
    position: absolute;
    top: calc(-3 * var(--unit));
    right: calc(-1 * var(--unit));
    width: max(5px, 15 * var(--unit));
    aspect-ratio: 1;
    background: #8a5200;
    box-shadow: 0 0 0 1px #ffe9a8;
    rotate: 45deg;
  }

  .dimmed {
    --wash: rgb(12 36 36 / 36%);
  }

  /* On the desktop's felt a tile faces its owner, but its thickness shows toward the viewer. */
  @media (orientation: landscape) and (min-height: 500px) {
    :global(.on-felt) .tile {
      --face-height: var(--height);
      --shadow: 0 0 transparent;
      --x: calc(var(--toward-x) * var(--unit));
      --y: calc(var(--toward-y) * var(--unit));

      z-index: auto;
      outline-offset: -2px;
    }

    :global(.on-felt) .tile::before {
      content: "";
      position: absolute;
      z-index: -1;
      inset: 0;
      border-radius: inherit;
      box-shadow:
        calc(10 * var(--x)) calc(10 * var(--y)) var(--upper-layer),
        calc(19 * var(--x)) calc(19 * var(--y)) var(--lower-layer),
        calc(26 * var(--x)) calc(26 * var(--y)) calc(14 * var(--unit)) rgb(0 16 14 / 55%);
    }
  }
</style>
