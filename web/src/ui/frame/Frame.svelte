<!-- @component The navigation, and the felt that a page lies on. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Navigation from "./Navigation.svelte";

  let { children }: { children: Snippet } = $props();
</script>

<div class="frame">
  <Navigation />
  <main>{@render children()}</main>
</div>

<style>
  .frame {
    --side: max(0.5rem, 2vw, 50% - 34rem, env(safe-area-inset-left), env(safe-area-inset-right));

    display: grid;
    grid-template: auto 1fr / 100%;
    min-height: 100dvh;
    background: radial-gradient(80rem 46rem at 50% 12rem, var(--felt), var(--night));
  }

  main {
    display: flex;
    flex-direction: column;
    padding: 0 var(--side) var(--pad);
  }

  /* A large window gets a larger page, as it gets a larger table. */
  @media screen {
    :global(:root:has(.frame)) {
      font-size: clamp(100%, min(1.05vw, 2vh), 150%);
    }
  }

  @media print {
    .frame,
    main {
      display: block;
      min-height: 0;
      padding: 0;
      background: none;
    }
  }
</style>
