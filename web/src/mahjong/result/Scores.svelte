<!-- @component Everyone's new score and its change. A coin goes from each payer to the payee. -->
<script lang="ts">
  import type { PlayerView, ResultSheet } from "#lib/api/types.ts";
  import { formatNumber, signed, t } from "#lib/i18n.ts";

  let { sheet, players }: { sheet: ResultSheet; players: PlayerView[] } = $props();

  const placeOf = (seat: number | null) => players.findIndex((player) => player.seat === seat);
  const flights = $derived(
    sheet.payments
      .map(({ payer, payee, amount }) =>
        (amount < 0 ? [payee, payer] : [payer, payee]).map(placeOf),
      )
      .filter((places) => !places.includes(-1)),
  );
</script>

<div style:--players={players.length}>
  <ul aria-label={t("result.scores")}>
    {#each players as { seat, name } (seat)}
      {const change = $derived(sheet.changes[seat] ?? 0)}
      <li class={{ gain: change > 0, loss: change < 0 }}>
        <bdi>{name}</bdi>
        <span>{formatNumber(sheet.scores[seat] ?? 0)}</span>
        <b>{signed(change)}</b>
      </li>
    {/each}
  </ul>
  {#each flights as [from, to], index (index)}
    <i style:--from={from} style:--to={to} style:--index={index}></i>
  {/each}
</div>

<style>
  div {
    position: relative;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--players), minmax(0, 1fr));
    gap: 0.3rem;
  }

  li {
    display: grid;
    grid-template-columns: 100%;
    padding: 0.35rem 0.2rem;
    border-radius: var(--radius);
    background: var(--control);
    color: var(--quiet);
    line-height: 1.25;
    text-align: center;
  }

  bdi {
    overflow: hidden;
    color: var(--text);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-size: 1.2em;
  }

  .gain {
    background: #dcedd3;
    box-shadow: inset 0 0 0 1.5px var(--good);
  }

  .gain b {
    color: var(--good);
    animation: receive 0.35s 0.95s;
  }

  .loss {
    background: #f7ddd0;
  }

  .loss b {
    color: var(--warning);
  }

  i {
    position: absolute;
    inset: 0 auto 0 0;
    width: calc(100% / var(--players));
    background: radial-gradient(
      circle,
      #ffe9a8 0.3rem,
      #edb544 0.35rem 0.6rem,
      #8a5200 0.68rem,
      transparent 0.75rem
    );
    opacity: 0;
    pointer-events: none;
    animation: pay 0.55s calc(0.45s + var(--index) * 50ms) ease-in-out;
  }

  @keyframes pay {
    from {
      translate: calc(var(--from) * 100%);
    }

    15%,
    85% {
      opacity: 1;
    }

    to {
      translate: calc(var(--to) * 100%);
    }
  }

  @keyframes receive {
    40% {
      scale: 1.25;
    }
  }
</style>
