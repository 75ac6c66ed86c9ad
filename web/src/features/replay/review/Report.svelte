<!-- @component The whole game at a glance: its rating, its course, and each hand's mistakes. -->
<script lang="ts">
  import AddPuzzles from "#features/puzzles/AddPuzzles.svelte";
  import type { Replay, Report } from "#lib/api/types.ts";
  import { formatNumber, t } from "#lib/i18n.ts";
  import Chart from "#ui/Chart.svelte";
  import Sheet from "#ui/Sheet.svelte";
  import Headlines from "./Headlines.svelte";
  import type { Reviewer } from "./reviewer.svelte.ts";
  import type { Stop } from "./stops.ts";
  import Working from "./Working.svelte";

  interface Props {
    replay: Replay;
    reviewer: Reviewer;
    report: Report;
    /** How many events have happened on the table. */
    here: number;
    onchoose: (stop: Stop) => void;
    onaside: () => void;
  }

  let { replay, reviewer, report, here, onchoose, onaside }: Props = $props();

  const { decisions, mistakes } = $derived(reviewer);
  const nameOf = (hand: number) => replay.hands[hand]?.name ?? "";
  const rankOf = (at: number) => mistakes.findIndex((each) => each.at === at);

  /** Each decision, and each hand's end, which leads to its last decision. */
  const course = $derived(
    report.hands.flatMap(({ hand, marks, place }) => {
      const last = marks.at(-1);
      const end = last && place !== null ? [{ ...last, place, topic: null }] : [];
      return [...marks, ...end].map((mark) => ({ hand, ...mark }));
    }),
  );
  const pins = $derived(
    course.flatMap(({ at, topic }, index) => (topic ? [{ index, rank: rankOf(at) + 1 }] : [])),
  );
  const places = $derived(replay.names.map((_, index) => replay.names.length - index));
</script>

<Sheet
  name={t("review.report")}
  kicker={t("review.title")}
  title={replay.names[reviewer.seat] ?? ""}
  shape="narrow"
  {onaside}
>
  <Working {reviewer} />
  <Headlines {reviewer} />
  {#if decisions.length}
    <section>
      <h3 class="caption">{t("review.place")}</h3>
      <Chart
        label={t("review.place")}
        points={course.map(({ hand }) => nameOf(hand))}
        lines={[{ name: t("review.place"), values: course.map(({ place }) => place) }]}
        levels={places}
        write={(place: number) => formatNumber(Number(place.toFixed(1)))}
        marked={Math.max(
          0,
          course.findLastIndex(({ at }) => at <= here),
        )}
        {pins}
        onchoose={(index: number) => {
          if (course[index]) onchoose(course[index]);
        }}
      />
    </section>
    <h3 class="caption">{t("review.ranking")}</h3>
    <ol aria-label={t("review.hands")}>
      {#each report.hands as { hand, marks, grade } (hand)}
        {#if marks[0]}
          {const first = $derived({ hand, at: marks[0].at })}
          <li>
            <button
              class="hand"
              onclick={() => {
                onchoose(first);
              }}
            >
              <b class={grade}>{grade}</b>{nameOf(hand)}
            </button>
            <div>
              {#each marks as { at, topic } (at)}
                {#if topic}
                  <button
                    class={["chip", { worst: !rankOf(at) }]}
                    onclick={() => {
                      onchoose({ hand, at });
                    }}
                  >
                    {t(rankOf(at) ? "review.ranked" : "review.ranked_worst", {
                      number: rankOf(at) + 1,
                      topic: t(`review.topic.${topic}`),
                    })}
                  </button>
                {/if}
              {/each}
            </div>
          </li>
        {/if}
      {/each}
    </ol>
  {/if}
  {#if reviewer.progress?.review && !reviewer.progress.is_outdated}
    <AddPuzzles gameId={reviewer.id} seat={reviewer.seat} />
  {/if}
  <p class="about">{t("review.about", { version: reviewer.progress?.version ?? 0 })}</p>
</Sheet>

<style>
  section {
    --chart-height: 7rem;
  }

  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: start;
    gap: 0.25rem;
    padding-block: 0.15rem;
    border-top: 1px solid var(--line);
    font-size: max(12px, 0.85rem);
  }

  li div {
    display: flex;
    flex-wrap: wrap;
    align-self: center;
    gap: 0.25rem;
  }

  .hand {
    display: flex;
    flex: 0 0 11em;
    align-items: center;
    text-align: start;
    gap: 0.6em;
    min-height: var(--tap);
  }

  b {
    flex: none;
    width: 1.8em;
    text-align: center;
    border-radius: 0.4em;
    background: #8a5a00;
    color: #fff;
    line-height: 1.8;
  }

  .A,
  .B {
    background: var(--good);
  }

  .E,
  .chip.worst {
    background: var(--warning);
    color: #fff;
  }

  .about {
    color: var(--quiet);
    font-size: max(12px, 0.8rem);
    line-height: 1.4;
  }
</style>
