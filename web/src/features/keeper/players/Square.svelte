<!-- @component Places round a middle. Place 0 is nearest, and the next is on its right. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { turnsTo } from "./seats.ts";

  let {
    players,
    place,
    children,
  }: { players: number; place: Snippet<[number]>; children?: Snippet } = $props();
</script>

<div class="square">
  <div class="middle">{@render children?.()}</div>
  {#each { length: players }, index (index)}
    {const turns = $derived(turnsTo(index, players))}
    <div class={{ end: turns % 2 === 0 }} style:grid-area="place{turns}">
      {@render place(index)}
    </div>
  {/each}
</div>

<style>
  .square {
    display: grid;
    grid-template:
      "place2 place2 place2" auto
      "place3 middle place1" 1fr
      "place0 place0 place0" auto / 36% minmax(0, 1fr) 36%;
    gap: 0.4em;
    height: 100%;
    text-align: center;
  }

  .square > div {
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
  }

  .end {
    justify-self: center;
    width: 44%;
  }

  .middle {
    grid-area: middle;
  }
</style>
