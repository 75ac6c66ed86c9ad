<script lang="ts">
  import Failure from "#ui/Failure.svelte";
  import { recordAddress } from "../api.ts";
  import { replayAddress } from "#lib/addresses.ts";
  import type { PlacingLine, PlayerView, TableInfo } from "#lib/api/types.ts";
  import ChatButton from "../friends/ChatButton.svelte";
  import Rematch from "../friends/Rematch.svelte";
  import WallCheck from "../friends/WallCheck.svelte";
  import { useSocket } from "../socket/socket.svelte.ts";
  import { Starter } from "../starter.ts";
  import { formatNumber, t } from "#lib/i18n.ts";
  import Place from "#mahjong/result/Place.svelte";
  import { nameOf } from "#mahjong/result/players.ts";
  import Sheet from "#ui/Sheet.svelte";

  interface Props {
    placings: PlacingLine[];
    /** The viewer first. */
    players: PlayerView[];
    table: TableInfo;
    watching: boolean;
    onaside: () => void;
  }

  let { placings, players, table, watching, onaside }: Props = $props();

  const PLACES = ["first", "second", "third", "fourth"] as const;

  const starter = new Starter();
  const socket = useSocket();
  const room = $derived(socket.room);
  const own = $derived(placings.find(({ seat }) => !watching && seat === players[0]?.seat));
  const ownPlace = $derived(own && PLACES[own.place - 1]);
  const title = $derived.by(() => {
    if (!own || !ownPlace) return table.title;
    const isShared = placings.some((other) => other !== own && other.place === own.place);
    return isShared ? t("standings.shared", { place: own.place }) : t(`standings.${ownPlace}`);
  });
  const hasResults = $derived(placings.some(({ result }) => result !== null));
</script>

<Sheet name={t("standings.title")} kicker={t("standings.title")} {title} shape="narrow" {onaside}>
  <table>
    <thead>
      <tr class="caption">
        <th>{t("standings.place")}</th>
        <th>{t("standings.player")}</th>
        <th class="number">{t("standings.score")}</th>
        {#if hasResults}<th class="number">{table.result_name}</th>{/if}
        {#if room?.games_before}<th class="number">
            {t("standings.total", { count: room.games_before + 1 })}
          </th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each placings as placing (placing.seat)}
        <tr class={{ own: placing === own }}>
          <td><Place place={placing.place} /></td>
          <td class="name">
            {nameOf(players, placing.seat)}
            {#if placing.leftover_stakes}
              <small>
                {t("standings.leftover", { points: formatNumber(placing.leftover_stakes) })}
              </small>
            {/if}
          </td>
          <td class="number">{formatNumber(placing.score)}</td>
          {#if placing.result !== null}<td class="number">{placing.result}</td>{/if}
          {#if room?.games_before}<td class="number">
              {formatNumber(room.members[placing.seat]?.total ?? 0)}
            </td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <a class="button" href={replayAddress(table.id)}>{t("standings.replay")}</a>
  <div class="downloads" role="group" aria-label={t("standings.download")}>
    <span class="caption">{t("standings.download")}</span>
    {#each table.formats as format (format)}
      <a class="link" href={recordAddress(table.id, format)} download>
        {t(`standings.format.${format}`)}
      </a>
    {/each}
  </div>
  {#if room}<WallCheck {table} />{/if}
  <Failure reason={starter.failure} />

  {#snippet footer()}
    <a class="button" href="/">{t("go_home")}</a>
    {#if room}<ChatButton docked /><Rematch {room} />{:else}
      <button
        class="button primary"
        disabled={starter.busy}
        onclick={() => {
          starter.start(table.rules);
        }}
      >
        {t("standings.again")}
      </button>{/if}
  {/snippet}
</Sheet>

<style>
  table {
    border-collapse: collapse;
  }

  th,
  td {
    padding: 0.55rem 0.6rem;
    text-align: left;
  }

  td {
    border-top: 1px solid var(--line);
    font-size: 1.15rem;
  }

  .own {
    background: rgb(243 198 98 / 25%);
    font-weight: 700;
  }

  .name {
    width: 100%;
    overflow-wrap: anywhere;
  }

  .number {
    white-space: nowrap;
    text-align: right;
  }

  small {
    display: block;
    color: var(--quiet);
    font-weight: 400;
  }

  .downloads {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    column-gap: 0.3rem;
    color: var(--quiet);
    font-size: var(--size-note);
  }

  .downloads span {
    width: 100%;
    text-align: center;
  }

  @media (max-height: 499px) {
    th,
    td {
      padding-block: 0.1rem;
    }

    td {
      font-size: 0.9rem;
    }
  }

  @media (max-width: 499px) {
    th,
    td {
      padding-inline: 0.25rem;
    }

    td {
      font-size: 0.9rem;
    }
  }
</style>
