<!-- @component From the players and a box of tiles to the first deal. -->
<script lang="ts">
  import ClipboardList from "@lucide/svelte/icons/clipboard-list";
  import Page from "#ui/Page.svelte";
  import { lastPlayers, filledNames, saveLastPlayers } from "../players/last-players.svelte.ts";
  import RuleChoice from "../players/RuleChoice.svelte";
  import { startingAt } from "../players/seats.ts";
  import { t } from "#lib/i18n.ts";
  import BreakWall from "./BreakWall.svelte";
  import { progress, saveProgress } from "./progress.svelte.ts";
  import Seating from "./Seating.svelte";

  const names = $derived(startingAt(filledNames(), progress.east ?? 0));
  const { preset, changes } = $derived(lastPlayers);

  $effect(saveProgress);

  function handOver() {
    // The rolls for the deal were by place, and the places turn to put East first.
    if (progress.east) [lastPlayers.names, progress.east, progress.rounds] = [names, 0, []];
    saveLastPlayers();
    saveProgress();
  }
</script>

<Page title={t("setup.title")} lead={t("setup.lead")} bare>
  <div class="columns">
    <div class="column">
      <div class="raised paper"><RuleChoice /></div>
      {#if preset}
        <section class="raised paper" aria-label={t("setup.seats")}>
          <h2>{t("setup.seats")}</h2>
          <Seating />
        </section>
      {/if}
    </div>
    <div class="column">
      {#if preset}
        <section class="raised paper" aria-label={t("setup.wall")}>
          <h2>{t("setup.wall")}</h2>
          <BreakWall
            rules={{ preset, changes }}
            {names}
            bind:dice={
              () => (progress.wall.preset === preset ? progress.wall.dice : []),
              (dice: number[]) => (progress.wall = { preset, dice })
            }
          />
        </section>
      {/if}
      <a class="button" href="/keeper" onclick={handOver}>
        <ClipboardList />{t("setup.keep_score")}
      </a>
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--pad);
  }

  .column,
  .paper {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: var(--pad);
  }

  .paper {
    gap: 0.7rem;
  }

  h2 {
    font-size: var(--size-heading);
  }

  .button {
    min-height: 3.25rem;
  }
</style>
