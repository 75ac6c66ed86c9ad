<!-- @component Concealed tiles standing at an edge of the desktop's table, seen from above. -->
<script lang="ts">
  let { count, hasDrawn }: { count: number; hasDrawn: boolean } = $props();
</script>

<div class={["backs", { drawn: hasDrawn }]}>
  {#each { length: count }, index (index)}<span></span>{/each}
</div>

<style>
  div {
    --width: calc(0.85 * var(--tile-width));
    --back: var(--tile-back, #dd9a2b);
    --face-layer: calc(0.38 * var(--width));
    --rise: calc(0.75 * var(--width));
    --front: max(0px, var(--toward-y) * var(--rise));
    --lean: calc(var(--back-seen, 0) * var(--width));

    display: flex;
    margin-bottom: var(--front);
  }

  span {
    position: relative;
    width: var(--width);
    height: calc(0.62 * var(--width));
    border-radius: calc(0.13 * var(--width));
    background: linear-gradient(
      0deg,
      var(--ivory) var(--face-layer),
      color-mix(in srgb, var(--back), #fffbe0 28%) 0
    );
    box-shadow: inset 0 0 0 0.75px rgb(50 40 15 / 60%);
  }

  /* The sides that the viewer sees. */
  span::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: min(-1 * var(--lean), var(--toward-y) * var(--rise))
      min(0px, -1 * var(--toward-x) * var(--rise)) min(0px, -1 * var(--toward-y) * var(--rise))
      min(0px, var(--toward-x) * var(--rise));
    border-radius: inherit;
    background: linear-gradient(
      0deg,
      #d8cfb6 calc(var(--face-layer) + var(--front)),
      color-mix(in srgb, var(--back), #1c0c00 12%) 0
    );
    box-shadow:
      inset 0 0 0 0.75px rgb(50 30 0 / 70%),
      0 0 0.35rem rgb(0 16 14 / 55%);
  }

  .drawn > :last-child {
    margin-left: calc(0.3 * var(--width));
  }

  @media (orientation: portrait), (max-height: 499px) {
    div {
      display: none;
    }
  }
</style>
