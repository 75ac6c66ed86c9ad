<!-- @component Draws the seats, or finds the dealer among players who have sat down. -->
<script lang="ts">
  import { messageOf } from "../api.ts";
  import Dice from "../board/Dice.svelte";
  import Pills from "../controls/Pills.svelte";
  import { company, filledNames } from "../keeper/company.svelte.ts";
  import Names from "../keeper/Names.svelte";
  import { SEATS, shuffled } from "../keeper/seats.ts";
  import { say } from "../words.ts";
  import { chooseDealer } from "./api.ts";
  import Roller from "./Roller.svelte";

  /** The dealer's place, once there is one. */
  let { east = $bindable() }: { east: number | null } = $props();

  const METHODS = ["draw", "highest", "count"] as const;
  type Method = (typeof METHODS)[number];

  let method = $state<Method>("draw");
  let rollers = $state.raw(SEATS);
  let rolls = $state<(number[] | null)[]>(SEATS.map(() => null));
  let failure = $state<string | null>(null);

  const names = $derived(filledNames());
  const roller = $derived(rollers.find((place) => !rolls[place]));

  function begin(chosen: Method, places = chosen === "count" ? [0] : SEATS) {
    [method, rollers, rolls, east] = [chosen, places, SEATS.map(() => null), null];
  }

  function draw() {
    [company.names, east] = [shuffled(names), 0];
  }

  async function roll(place: number, dice: number[]) {
    [rolls[place], failure] = [dice, null];
    if (roller !== undefined || method === "draw") return;
    const asked = rolls;
    try {
      const { players } = await chooseDealer({ method, rolls });
      if (asked !== rolls) return;
      if (players.length > 1) begin(method, players);
      else east = players[0] ?? null;
    } catch (error) {
      [rolls[place], failure] = [null, messageOf(error)];
    }
  }
</script>

<Pills
  label={say("setup.method")}
  choices={METHODS.map((each): [Method, string] => [each, say(`setup.method.${each}`)])}
  value={method}
  onchoose={(chosen: Method) => {
    begin(chosen);
  }}
/>
<p class="how">
  {say(
    method === "highest" && rollers.length < SEATS.length
      ? "setup.level"
      : `setup.method.${method}.meaning`,
    { name: names[0] ?? "" },
  )}
</p>
<Names bind:names={company.names} {east}>
  {#snippet note(place: number)}
    {#if rolls[place]}<Dice dice={rolls[place]} />{/if}
  {/snippet}
  <p class="dealer" role="status">
    {east === null ? "" : say("setup.deals", { name: names[east] ?? "" })}
  </p>
</Names>
{#if method === "draw"}
  <button class={["button", { primary: east === null }]} onclick={draw}>{say("setup.draw")}</button>
{:else if roller !== undefined}
  <Roller name={names[roller] ?? ""} onroll={(dice: number[]) => roll(roller, dice)} />
{:else}
  <button
    class="button"
    onclick={() => {
      begin(method);
    }}
  >
    {say("setup.again")}
  </button>
{/if}
{#if failure}<p role="alert">{failure}</p>{/if}

<style>
  .how {
    color: var(--quiet);
    font-size: 0.88rem;
  }

  .dealer {
    font-family: var(--display);
    font-size: 1.1rem;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  [role="alert"] {
    color: var(--warning);
  }
</style>
