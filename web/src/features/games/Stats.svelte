<!-- @component A player's places and rates over their finished games. -->
<script lang="ts">
  import Chart from "#ui/Chart.svelte";
  import Pills from "#ui/Pills.svelte";
  import type { GameStats, MistakeCosts } from "#lib/api/types.ts";
  import { formatDay, t } from "#lib/i18n.ts";
  import Mistakes from "./Mistakes.svelte";

  let { all, costs }: { all: GameStats[]; costs: MistakeCosts[] } = $props();

  const RATES = ["wins", "deal_ins", "riichi", "calls"] as const;
  const LATEST = 10;

  const percent = (share: number) => `${Math.round(share)}%`;

  const kinds = $derived([...new Set(all.map(({ game }) => game))]);
  let kind = $derived(all.at(-1)?.game);
  const games = $derived(all.filter(({ game }) => game === kind));
  const own = $derived(costs.find(({ game }) => game === kind));
  const rates = $derived(RATES.filter((name) => name !== "riichi" || games[0]?.has_riichi));
  const players = $derived(games[0]?.players ?? 0);
  const places = $derived(Array.from({ length: players }, (_, index) => players - index));
  const points = $derived(games.map(({ created }) => formatDay(created)));

  function sum(some: GameStats[], name: keyof GameStats["figures"]): number {
    return some.reduce((total, { figures }) => total + figures[name], 0);
  }

  const rate = (some: GameStats[], name: (typeof RATES)[number]) =>
    (100 * sum(some, name)) / sum(some, "hands");
  const latestUpTo = (index: number) => games.slice(Math.max(0, index + 1 - LATEST), index + 1);
</script>

<div class="heading">
  <h2>{t("figures.title")}</h2>
  {#if kinds.length > 1}
    <Pills
      label={t("home.games")}
      choices={kinds.map((name): [string, string] => [name, name])}
      value={kind}
      onchoose={(chosen: string) => (kind = chosen)}
    />
  {/if}
</div>
<dl>
  <div>
    <dt>{t("figures.games")}</dt>
    <dd>{games.length}</dd>
  </div>
  <div>
    <dt>{t("figures.mean_place")}</dt>
    <dd>{(sum(games, "place") / games.length).toFixed(2)}</dd>
  </div>
  {#each rates as name (name)}
    <div>
      <dt>{t(`figures.${name}`)}</dt>
      <dd>{percent(rate(games, name))}</dd>
    </div>
  {/each}
</dl>
<div class="charts">
  <section>
    <h3 class="caption">{t("figures.places")}</h3>
    <Chart
      label={t("figures.places")}
      {points}
      levels={places}
      lines={[{ name: t("standings.place"), values: games.map(({ figures }) => figures.place) }]}
    />
  </section>
  <section>
    <h3 class="caption">{t("figures.rates", { count: LATEST })}</h3>
    <Chart
      label={t("figures.rates", { count: LATEST })}
      {points}
      write={percent}
      levels={[0, 25, 50, 75, 100]}
      lines={rates.map((name) => ({
        name: t(`figures.${name}`),
        values: games.map((_, index) => rate(latestUpTo(index), name)),
      }))}
    />
  </section>
</div>
{#if own}<Mistakes costs={own} />{/if}

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }

  .heading:not(:first-child) {
    padding-top: var(--pad);
    border-top: 1px solid var(--line);
  }

  h2 {
    font-size: var(--size-lead);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  dl div {
    flex: 1 6rem;
    padding: var(--gap);
    border-radius: var(--radius);
    background: var(--chosen);
    box-shadow: inset 0 0 0 1px var(--line);
    text-align: center;
  }

  dt {
    color: var(--quiet);
    font-size: var(--size-note);
  }

  dd {
    font: 600 var(--size-heading) var(--display);
  }

  .charts {
    --chart-height: 7rem;

    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--pad) 2rem;
  }

  h3 {
    margin-bottom: 0.4rem;
  }
</style>
