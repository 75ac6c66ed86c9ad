<!-- @component The place on the felt for a tile that is still to come. -->
<script lang="ts">
  let { winning = false }: { winning?: boolean } = $props();
</script>

<i class={{ winning }}></i>

<style>
  i {
    width: var(--tile-width);
    height: calc(var(--tile-width) * 4 / 3);
    border: 1px solid transparent;
    border-radius: calc(0.12 * var(--tile-width));
    background: rgb(0 0 0 / 16%) padding-box;
  }

  .winning {
    border: 1.5px dashed var(--marker);
  }
</style>
