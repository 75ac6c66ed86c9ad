<!-- @component The buttons for each kind of entry. -->
<script lang="ts">
  import type { ScoringFormView, Ending, SheetStanding } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import { newWinner, readyIn, type Draft, type WinnerDraft } from "./draft.ts";
  import Keys from "./Keys.svelte";
  import { toggled } from "./players/seats.ts";
  import Size from "./Size.svelte";

  interface Props {
    offer: ScoringFormView;
    names: string[];
    /** Before the hand. Undefined if the game ends sooner. */
    standing: SheetStanding | undefined;
    draft: Draft;
    oncalculate: (winner: WinnerDraft) => void;
  }

  let { offer, names, standing, draft = $bindable(), oncalculate }: Props = $props();

  const players = $derived(names.map((text, value) => ({ value, text })));
  const stakers = $derived(
    players.map((key) =>
      standing?.cannot_stake.includes(key.value)
        ? {
            ...key,
            hint: t("keeper.too_few_points"),
            disabled: !draft.staked.includes(key.value),
          }
        : key,
    ),
  );
  const winning = $derived(draft.winners.map(({ seat }) => seat));
  const sources = $derived(
    players.map(({ value, text }) =>
      winning.length === 1 && value === winning[0]
        ? { value: null, text: offer.self_draw }
        : { value, text, disabled: winning.includes(value) || winning[0] === null },
    ),
  );

  function chooseWinner(winner: WinnerDraft, seat: number) {
    winner.seat = seat;
    if (draft.source === seat) draft.source = undefined;
  }

  function stake(seat: number) {
    draft.staked = toggled(draft.staked, seat);
  }
</script>

{#snippet sticks()}
  {#if offer.stake}
    <Keys label={t("keeper.sticks")} keys={stakers} down={draft.staked} onpress={stake}>
      {t("keeper.sticks.meaning")}
    </Keys>
  {/if}
{/snippet}

{#if draft.kind === "win"}
  {#each draft.winners as winner, index (winner)}
    <section aria-label={t("keeper.winner_number", { number: index + 1 })}>
      <div>
        <Keys
          label={t(index ? "keeper.also_won" : "keeper.winner")}
          keys={players.map((key) => {
            const isBarred = standing?.cannot_win.includes(key.value);
            return {
              ...key,
              hint: isBarred ? t("keeper.barred") : null,
              disabled: key.value !== winner.seat && (winning.includes(key.value) || isBarred),
            };
          })}
          down={[winner.seat]}
          onpress={(seat: number) => {
            chooseWinner(winner, seat);
          }}
        >
          {#if index}
            <button class="link" onclick={() => draft.winners.splice(index, 1)}>
              {t("keeper.fewer_winners")}
            </button>
          {/if}
        </Keys>
        {#if index === 0}
          <Keys
            label={t("keeper.from")}
            keys={sources}
            down={[draft.source]}
            onpress={(seat: number | null) => (draft.source = seat)}
          />
          {@render sticks()}
        {/if}
      </div>
      <div>
        <Size
          {offer}
          {names}
          source={draft.source}
          bind:winner={() => winner, (changed) => (draft.winners[index] = changed)}
          oncalculate={() => {
            oncalculate(winner);
          }}
        />
      </div>
    </section>
  {/each}
  {#if typeof draft.source === "number" && draft.winners.length < offer.most_winners}
    <button class="button" onclick={() => draft.winners.push(newWinner(offer))}>
      {t("keeper.another_winner")}
    </button>
  {/if}
{:else if draft.kind === "draw"}
  {@render sticks()}
  {#if offer.ready}
    <Keys
      label={t("keeper.ready")}
      keys={players.map((key) =>
        draft.staked.includes(key.value)
          ? { ...key, hint: t("keeper.in_riichi"), disabled: true }
          : key,
      )}
      down={readyIn(draft)}
      onpress={(seat: number) => (draft.ready = toggled(draft.ready, seat))}
    />
  {/if}
  {#if offer.nagashi}
    <Keys
      label={t("keeper.nagashi")}
      keys={players}
      down={draft.nagashi}
      onpress={(seat: number) => (draft.nagashi = toggled(draft.nagashi, seat))}
    >
      {t("keeper.nagashi.meaning")}
    </Keys>
  {/if}
{:else if draft.kind === "abort"}
  <Keys
    label={t("keeper.why_abort")}
    keys={offer.aborts.map(([value, text]) => ({ value, text }))}
    columns={1}
    down={[draft.ending]}
    onpress={(ending: Ending) => (draft.ending = ending)}
  />
  {@render sticks()}
{:else if draft.kind === "false_win"}
  <Keys
    label={t("keeper.offender")}
    keys={players}
    down={[draft.seat]}
    onpress={(seat: number) => (draft.seat = seat)}
  />
  <div class="penalties">
    <Keys
      label={t("keeper.penalty")}
      keys={offer.penalties.map(({ code, label, meaning }) => ({
        value: code,
        text: label,
        hint: meaning,
      }))}
      columns={1}
      down={[draft.penalty]}
      onpress={(code: string) => (draft.penalty = code)}
    />
  </div>
{/if}

<style>
  section,
  section > div {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.35rem;
  }

  section + section {
    padding-top: 0.7rem;
    border-top: 2px solid var(--line);
  }

  .penalties :global(button) {
    padding: var(--gap);
    line-height: 1.3;
  }

  @media (orientation: landscape) and (max-height: 499px) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: var(--gap);
    }
  }
</style>
