<!-- @component What the finished games come to, and who owes whom. -->
<script lang="ts">
  import type { SessionView } from "#lib/api/types.ts";
  import { signed, t } from "#lib/i18n.ts";
  import Notes from "./Notes.svelte";
  import Ranking from "./Ranking.svelte";

  interface Props {
    session: SessionView;
    /** The one on show, whose notes are beside it. */
    game: number;
    onvalue?: (value: string | null) => Promise<unknown>;
  }

  let { session, game, onvalue }: Props = $props();

  const { names, totals } = $derived(session);
  const notes = $derived(session.games.flatMap((each, at) => (at === game ? [] : each.notes)));
  const worth = $derived(t("keeper.chip_value", { chip: totals.chip }));
</script>

<!-- After a single game, the totals would only repeat its standings. -->
{#if session.games.length === 1}
  <h2>{t("keeper.debts")}</h2>
{:else}
  <h2>{t("keeper.evening", { count: totals.games })}</h2>
  <Ranking
    label={t("keeper.totals")}
    scoreName={t("keeper.net")}
    resultName={session.result_name}
    rows={totals.lines.map(({ player, points, result, deduction }) => ({
      name: names[player],
      deduction,
      score: signed(points),
      result,
    }))}
  />
{/if}
{#if onvalue}
  <label>
    {worth}
    <input
      class="field"
      inputmode="decimal"
      enterkeyhint="done"
      maxlength="12"
      placeholder={t("keeper.no_value")}
      value={totals.chip_value ?? ""}
      onchange={async ({ currentTarget: field }) => {
        await onvalue(field.value.trim() || null);
        // The debts below are at the value that is stored, even if this one was refused.
        field.value = totals.chip_value ?? "";
      }}
    />
  </label>
{:else}
  <p>{worth} <b>{totals.chip_value ?? t("keeper.no_value")}</b></p>
{/if}
{#if totals.chip_value}
  <ul aria-label={t("keeper.debts")}>
    {#each totals.debts as { payer, payee, amount }, index (index)}
      <li>
        {t("keeper.owes", { payer: names[payer] ?? "", payee: names[payee] ?? "" })}
        <b>{amount}</b>
      </li>
    {:else}
      <li>{t("keeper.level")}</li>
    {/each}
  </ul>
{/if}
{#each totals.notes as note (note)}<small>{note}</small>{/each}
<Notes {notes} />

<style>
  label,
  p,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--pad);
  }

  input {
    width: 7rem;
    text-align: right;
  }

  ul {
    padding-inline: 0.8rem;
    border-radius: var(--radius);
    background: var(--paper-shade);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li {
    padding: var(--gap) 0;
    overflow-wrap: anywhere;
  }

  small {
    color: var(--quiet);
  }

  b {
    white-space: nowrap;
  }
</style>
