<!-- @component A win on its own, away from any table. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Parts from "./Parts.svelte";
  import Sum from "./Sum.svelte";
  import WinningHand from "./WinningHand.svelte";

  let { win, sheet }: ComponentProps<typeof WinningHand> = $props();
</script>

<article>
  <WinningHand {win} {sheet} />
  <Sum {win} />
  <Parts {win} />
</article>

<style>
  article {
    display: grid;
    gap: var(--gap);
  }
</style>
