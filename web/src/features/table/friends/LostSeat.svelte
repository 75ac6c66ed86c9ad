<!-- @component Tells someone that their seat has gone, before they see the table from another. -->
<script lang="ts">
  import Armchair from "@lucide/svelte/icons/armchair";
  import EmptyState from "#ui/frame/EmptyState.svelte";
  import Page from "#ui/Page.svelte";
  import { t } from "#lib/i18n.ts";

  let { reason, onwatch }: { reason: string; onwatch: () => void } = $props();
</script>

<Page title={t("room.lobby")}>
  <EmptyState icon={Armchair} title={reason} alert>
    {#snippet actions()}
      <a class="button primary" href="/">{t("go_home")}</a>
      <button class="button" onclick={onwatch}>{t("room.watch")}</button>
    {/snippet}
  </EmptyState>
</Page>
