<!-- @component The scores through a game, and whose tiles are shown. -->
<script lang="ts">
  import type { Replay } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Chart from "#ui/Chart.svelte";
  import type { Cursor } from "./cursor.svelte.ts";

  let { replay, cursor }: { replay: Replay; cursor: Cursor } = $props();

  let byPointer = true;

  const scores = $derived([replay.scores, ...replay.hands.map((hand) => hand.scores)]);

  /** After a choice by pointer, the arrows should step through the game again. */
  function letGo({ currentTarget }: Event) {
    if (byPointer) (currentTarget as HTMLElement).blur();
  }
</script>

<section aria-label={t("replay.game")}>
  <Chart
    label={t("result.scores")}
    points={[t("replay.start"), ...replay.hands.map(({ name }) => name)]}
    lines={replay.names.map((name, seat) => ({
      name,
      values: scores.map((all) => all[seat] ?? 0),
    }))}
    marked={cursor.hand + Number(cursor.frame?.update.stage !== "playing")}
    onchoose={(point: number) => cursor.go(Math.min(point, replay.hands.length - 1))}
  />
  {#if cursor.seats.length > 1}
    <div class="row">
      <select
        class="field"
        aria-label={t("replay.seat")}
        onpointerdown={() => (byPointer = true)}
        onkeydown={() => (byPointer = false)}
        onchange={letGo}
        bind:value={
          () => cursor.seat, (seat: number) => void cursor.go(cursor.hand, () => cursor.move, seat)
        }
      >
        {#each cursor.seats as seat (seat)}<option value={seat}>{replay.names[seat]}</option>{/each}
      </select>
      <label>
        <input class="switch" type="checkbox" role="switch" bind:checked={cursor.isOpen} />
        {t("replay.open")}
      </label>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3rem;
    font-size: var(--size-note);
  }

  .row,
  label {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: var(--tap);
    white-space: nowrap;
  }

  @media (orientation: landscape) and (min-height: 500px) {
    section {
      --chart-height: 3.6rem;
    }

    select {
      border-color: var(--line);
      background-color: var(--haze);
    }
  }
</style>
