<!-- @component The seconds for this move, and then the bank. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { TimeLeft } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";

  let { clock }: { clock: TimeLeft } = $props();

  const HURRY_SECONDS = 5;

  let passed = $state(0);
  const seconds = $derived(Math.max(0, Math.ceil(clock.seconds - passed)));
  const bank = $derived(
    Math.max(0, Math.ceil(Math.min(clock.bank, clock.bank + clock.seconds - passed))),
  );
  const hurry = $derived(seconds + bank <= HURRY_SECONDS);

  onMount(() => {
    const start = performance.now();
    const timer = setInterval(() => (passed = (performance.now() - start) / 1000), 200);
    return () => {
      clearInterval(timer);
    };
  });
</script>

<span class={["clock", { hurry }]} role="timer" aria-label={t("clock.left", { seconds, bank })}>
  {#if seconds}<b>{seconds}</b>{#if bank}<small>+{bank}</small>{/if}{:else}<b>{bank}</b>{/if}
</span>
{#if hurry}<span class="for-readers" role="alert">{t("clock.hurry")}</span>{/if}

<style>
  .clock {
    flex: none;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 1.15em;
    line-height: 1.15;
  }

  .hurry {
    background: var(--red);
    color: #fff;
    animation: hurry 0.5s infinite alternate;
  }

  @keyframes hurry {
    to {
      scale: 1.15;
    }
  }
</style>
