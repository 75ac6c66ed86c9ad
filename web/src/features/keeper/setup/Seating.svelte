<!-- @component Draws the seats, or finds the dealer among players who have sat down. -->
<script lang="ts">
  import { Loader } from "#lib/api/loader.svelte.ts";
  import type { DealerChoice } from "#lib/api/types.ts";
  import Dice from "#mahjong/board/Dice.svelte";
  import Pills from "#ui/Pills.svelte";
  import { lastPlayers, filledNames } from "../players/last-players.svelte.ts";
  import Names from "../players/Names.svelte";
  import { seatsOf, shuffled } from "../players/seats.ts";
  import { t } from "#lib/i18n.ts";
  import Amend from "./Amend.svelte";
  import { chooseDealer } from "./api.ts";
  import { rollsOf } from "./dice.ts";
  import { METHODS, progress, type Method, type Round } from "./progress.svelte.ts";
  import Roller from "./Roller.svelte";

  const dealer = new Loader<DealerChoice>();

  const { method, rounds, east } = $derived(progress);
  const names = $derived(filledNames());
  const round = $derived<Round>(
    rounds.at(-1) ?? { rollers: method === "count" ? [0] : seatsOf(names), dice: [] },
  );
  const rolls = $derived(
    seatsOf(names).map((place) => rollsOf(round.dice)[round.rollers.indexOf(place)] ?? null),
  );
  const roller = $derived(round.rollers.find((place) => !rolls[place]));

  // Rolls are by place, so they do not carry over to a table of another size.
  let seated = lastPlayers.names.length;
  $effect.pre(() => {
    if (names.length !== seated) change([]);
    seated = names.length;
  });

  $effect(() => {
    if (roller === undefined && east === null) findDealer();
  });

  function change(wanted: Round[]) {
    [progress.rounds, progress.east] = [wanted, null];
    dealer.reset();
  }

  function begin(chosen: Method) {
    progress.method = chosen;
    change([]);
  }

  function draw() {
    [lastPlayers.names, progress.east] = [shuffled(names), 0];
  }

  function enter(dice: number[]) {
    change([...rounds.slice(0, -1), { ...round, dice }]);
  }

  function takeBack() {
    if (!round.dice.length) change(rounds.slice(0, -1));
    enter(round.dice.slice(0, -1));
  }

  function findDealer() {
    if (method === "draw") return;
    void dealer.load(
      () => chooseDealer({ method, rolls }),
      ({ players }) => {
        if (players.length > 1) change([...rounds, { rollers: players, dice: [] }]);
        else progress.east = players[0] ?? null;
      },
    );
  }
</script>

<Pills
  label={t("setup.method")}
  choices={METHODS.map((each): [Method, string] => [each, t(`setup.method.${each}`)])}
  value={method}
  onchoose={begin}
/>
<p class="how">
  {t(rounds.length > 1 && east === null ? "setup.level" : `setup.method.${method}.meaning`, {
    name: names[0] ?? "",
  })}
</p>
<Names bind:names={lastPlayers.names} {east}>
  {#snippet note(place: number)}
    {#if rolls[place]}<Dice dice={rolls[place]} />{/if}
  {/snippet}
  <p class="dealer" role="status">
    {east === null ? "" : t("setup.deals", { name: names[east] ?? "" })}
  </p>
</Names>
{#if method === "draw"}
  <button class={["button", { primary: east === null }]} onclick={draw}>{t("setup.draw")}</button>
{:else}
  {const hasDice = $derived(rounds.some(({ dice }) => dice.length))}
  {#if roller !== undefined && east === null}
    <Roller name={names[roller] ?? ""} dice={round.dice} onchange={enter} />
  {/if}
  <Amend
    ontakeback={hasDice ? takeBack : null}
    onrestart={hasDice || east !== null
      ? () => {
          change([]);
        }
      : null}
    failure={dealer.failure}
    onretry={findDealer}
  />
{/if}

<style>
  .how {
    color: var(--quiet);
    font-size: var(--size-note);
  }

  .dealer {
    font-size: var(--size-note);
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
