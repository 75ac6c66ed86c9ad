<!-- @component A winning hand on its patch of felt, with any indicators. -->
<script lang="ts">
  import Indicators from "../board/Indicators.svelte";
  import type { ResultSheet, WinSheet } from "#lib/api/types.ts";
  import Felt from "./Felt.svelte";
  import Groups from "./Groups.svelte";

  type Shown = "indicators" | "dora" | "hidden_indicators" | "hidden_dora";

  let { win, sheet }: { win: WinSheet; sheet?: Pick<ResultSheet, Shown> | undefined } = $props();
</script>

<div class="winning-hand">
  <Felt>
    <Groups {win} />
    {#if sheet?.indicators.length}<div class="indicators">
        <Indicators indicators={sheet.indicators} dora={sheet.dora} />
        {#if sheet.hidden_indicators.length}
          <Indicators indicators={sheet.hidden_indicators} dora={sheet.hidden_dora} hidden />
        {/if}
      </div>{/if}
  </Felt>
</div>

<style>
  .winning-hand {
    --tile-width: 2.6rem;
  }

  .indicators {
    --tile-width: 1.4rem;

    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem 2rem;
  }

  @media (orientation: portrait), (max-height: 499px) {
    .winning-hand {
      --tile-width: 1.9rem;
    }

    .indicators {
      --tile-width: 1.1rem;

      column-gap: 0.8rem;
    }

    .indicators :global(.caption) {
      font-weight: 400;
      letter-spacing: 0;
      text-transform: none;
    }
  }
</style>
