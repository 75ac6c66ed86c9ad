<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Failure from "#ui/Failure.svelte";
  import Page from "#ui/Page.svelte";
  import { t } from "#lib/i18n.ts";
  import { Scoresheet } from "./scoresheet.svelte.ts";
  import Session from "./Session.svelte";

  let { id }: { id: string } = $props();

  const scoresheet = untrack(() => new Scoresheet(id));

  onMount(() => scoresheet.follow());
</script>

{#if scoresheet.session}
  <Session {scoresheet} session={scoresheet.session} />
{:else if scoresheet.trouble}
  <Page title={t("keeper.title")}>
    <Failure reason={scoresheet.trouble} />
    <a class="button" href="/keeper">{t("keeper.start")}</a>
  </Page>
{/if}
