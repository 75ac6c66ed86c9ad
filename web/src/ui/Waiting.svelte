<!-- @component A whole page that has nothing to show yet, or says why it never will. -->
<script lang="ts">
  import { t } from "#lib/i18n.ts";
  import Frame from "./frame/Frame.svelte";

  let { failure, waiting = t("loading") }: { failure: string | null; waiting?: string } = $props();
</script>

<div class="waiting">
  <Frame>
    <div class="words">
      <h1>{t("name")}</h1>
      <p>{failure ?? waiting}</p>
      <a class={["button", { primary: failure }]} href="/">{t("go_home")}</a>
    </div>
  </Frame>
</div>

<style>
  /* Most waits are over before it shows. */
  .waiting {
    animation: wait 0.3s 0.3s backwards;
  }

  .words {
    display: grid;
    justify-items: center;
    gap: 1.2rem;
    margin: auto;
    font-size: var(--size-lead);
    text-align: center;
  }

  h1 {
    color: var(--gold);
    font-size: 2.5rem;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
