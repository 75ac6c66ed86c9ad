<!-- @component Seats for the session's next game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import WindBadge from "#mahjong/board/WindBadge.svelte";
  import Sheet from "#ui/Sheet.svelte";
  import { t } from "#lib/i18n.ts";
  import Keys from "./Keys.svelte";
  import { seatsOf, shuffled, windAt } from "./players/seats.ts";

  interface Props {
    names: string[];
    /** In the last game, East first. */
    before: number[];
    onstart: (players: number[]) => void;
    onclose: () => void;
  }

  let { names, before, onstart, onclose }: Props = $props();

  let players = $state.raw(untrack(() => before));

  function seat(player: number, place: number) {
    const displaced = players[place] ?? player;
    players = players.map((each) =>
      each === player ? displaced : each === displaced ? player : each,
    );
  }
</script>

<Sheet
  name={t("keeper.next_game")}
  kicker={t("keeper.next_game")}
  title={t("setup.seats")}
  shape="narrow"
  onaside={onclose}
>
  {#each seatsOf(before) as place (place)}
    <div>
      <WindBadge wind={windAt(place)} />
      <Keys
        label={t(`wind.${windAt(place)}`)}
        keys={names.map((text, value) => ({ value, text }))}
        down={[players[place]]}
        onpress={(player: number) => {
          seat(player, place);
        }}
      />
    </div>
  {/each}
  {#snippet footer()}
    <button class="button" onclick={() => (players = shuffled(players))}>
      {t("setup.draw")}
    </button>
    <button
      class="button primary"
      onclick={() => {
        onstart(players);
      }}
    >
      {t("keeper.begin")}
    </button>
  {/snippet}
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: var(--gap);
  }

  div > :global([role="img"]) {
    margin-bottom: 0.65rem;
  }
</style>
