<!-- @component What a win's value is made of. The meanings open on request. -->
<script lang="ts">
  import Info from "@lucide/svelte/icons/info";
  import type { WinSheet } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Lines from "./Lines.svelte";

  let { win }: { win: WinSheet } = $props();

  let explained = $state(false);
</script>

<div>
  <div class="parts">
    <Lines title={win.heading} lines={win.patterns} {explained} />
    {#if win.fu.length}<Lines title={t("result.fu")} lines={win.fu} {explained} />{/if}
  </div>
  <button class="link" aria-expanded={explained} onclick={() => (explained = !explained)}>
    <Info />{t(explained ? "result.hide_meanings" : "result.meanings")}
  </button>
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 0.7rem 2rem;
  }

  button {
    margin-left: -0.5em;
    font-size: var(--size-note);
  }
</style>
