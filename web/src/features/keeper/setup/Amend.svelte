<!-- @component The ways back from a wrong die, and on from a request that failed. -->
<script lang="ts">
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import Failure from "#ui/Failure.svelte";
  import { t } from "#lib/i18n.ts";

  interface Props {
    /** Null while there is nothing to take back. */
    ontakeback: (() => void) | null;
    onrestart: (() => void) | null;
    failure: string | null;
    onretry: () => void;
  }

  let { ontakeback, onrestart, failure, onretry }: Props = $props();
</script>

{#if failure}
  <Failure reason={failure} />
  <button class="button primary" onclick={onretry}>{t("setup.retry")}</button>
{/if}
<div>
  <button class="button" disabled={!ontakeback} onclick={ontakeback}>
    <Undo2 />{t("setup.take_back")}
  </button>
  <button class="button" disabled={!onrestart} onclick={onrestart}>
    <RotateCcw />{t("setup.again")}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: var(--gap);
  }

  div button {
    flex: auto;
    font-size: var(--size-note);
    padding-inline: var(--gap);
  }

  button:disabled {
    opacity: 0.45;
  }
</style>
