<!-- @component One question after another, with a count of those answered rightly. -->
<script lang="ts">
  import type { DrillKind } from "#lib/api/types.ts";
  import Failure from "#ui/Failure.svelte";
  import { useLoader } from "#lib/api/loader.svelte.ts";
  import { listPresets } from "#features/rules/api.ts";
  import Page from "#ui/Page.svelte";
  import { followGuide } from "#features/rules/guide.svelte.ts";
  import { t } from "#lib/i18n.ts";
  import { makeDrill, newSeed } from "./api.ts";
  import Question from "./Question.svelte";

  let { kind, preset = $bindable() }: { kind: DrillKind; preset: string } = $props();

  const asked = new URLSearchParams(location.search);
  let seed = $state(
    /^\d{1,12}$/.test(asked.get("seed") ?? "") ? Number(asked.get("seed")) : newSeed(),
  );
  let [right, count] = $state([0, 0]);

  followGuide(() => ({ preset, changes: {} }));

  const offered = useLoader(listPresets);
  const games = $derived(
    offered.data?.filter(({ name, game, drills }) => name === game && drills.includes(kind)) ?? [],
  );
  const made = useLoader(() => makeDrill(kind, preset, seed));
  const { data: sheet, failure } = $derived(made);

  $effect(() => {
    history.replaceState(null, "", `?preset=${preset}&seed=${seed}`);
  });
</script>

{#snippet picker()}
  <select class="button" aria-label={t("home.games")} bind:value={preset}>
    {#each games as { name, title } (name)}<option value={name}>{title}</option>{/each}
  </select>
{/snippet}

<Page title={t(`drill.${kind}`)} {...games.length > 1 && { actions: picker }}>
  {#if failure}
    <Failure reason={failure} />
    <button class="button primary" onclick={() => (seed = newSeed())}>{t("drill.next")}</button>
  {:else if sheet}
    {#key sheet}
      <Question
        {sheet}
        onanswer={(isRight: boolean) => ([right, count] = [right + Number(isRight), count + 1])}
        onnext={() => (seed = newSeed())}
        tally={t("drill.tally", { right, count })}
      />
    {/key}
  {/if}
</Page>

<style>
  select {
    padding-inline: 0.6em;
    border: 0;
    font-size: max(16px, 1em);
  }

  button {
    justify-self: start;
  }
</style>
