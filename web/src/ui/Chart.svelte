<!-- @component Lines over a run of hands or games, with a table of the same for screen readers. -->
<script lang="ts">
  import { formatNumber } from "#lib/i18n.ts";

  interface Props {
    label: string;
    /** What each point along the way is called. */
    points: string[];
    lines: { name: string; values: number[] }[];
    /** The levels to rule, bottom first. By default, round ones that suit the values. */
    levels?: number[];
    write?: (value: number) => string;
    /** The index of a point to mark. */
    marked?: number;
    /** Points of the first line that are marked. The first few ranks, from 1, are numbered. */
    pins?: { index: number; rank: number }[];
    onchoose?: (index: number) => void;
  }

  let {
    label,
    points,
    lines,
    levels,
    write = formatNumber,
    marked,
    pins = [],
    onchoose,
  }: Props = $props();

  const DASHES = ["", "7 3", "2 3", "9 3 2 3"];

  const PIN_REACH_PX = 14;
  const NUMBERED = 5;

  const ruled = $derived(levels ?? roundLevels(lines.flatMap(({ values }) => values)));

  function roundLevels(values: number[]): number[] {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const rough = Math.max(1, (most - least) / 3);
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
    const first = Math.floor(least / step);
    const count = Math.max(2, Math.ceil(most / step) - first + 1);
    return Array.from({ length: count }, (_, index) => (first + index) * step);
  }

  const across = (index: number) => (points.length > 1 ? (100 * index) / (points.length - 1) : 50);

  function down(value: number): number {
    const [bottom = 0, top = 1] = [ruled[0], ruled.at(-1)];
    return (100 * (top - value)) / (top - bottom);
  }

  function choose({ clientX, currentTarget }: MouseEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const away = (index: number) => Math.abs(left + (across(index) * width) / 100 - clientX);
    const [pin] = pins.map(({ index }) => index).toSorted((one, other) => away(one) - away(other));
    const point = Math.round(((clientX - left) / width) * (points.length - 1));
    onchoose?.(pin !== undefined && away(pin) <= PIN_REACH_PX ? pin : point);
  }
</script>

<figure>
  <div class="levels" aria-hidden="true">
    {#each ruled as level (level)}<span>{write(level)}</span>{/each}
  </div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" onclick={choose}>
    {#each ruled as level (level)}<path class="rule" d="M0 {down(level)}H100" />{/each}
    {#if marked !== undefined}<path class="marked" d="M{across(marked)} 0V100" />{/if}
    {#each lines as { values }, line (line)}
      {const places = $derived(values.map((value, index) => `${across(index)} ${down(value)}`))}
      <g style:color="var(--line-{line})">
        <path d="M{places.join('L')}" stroke-dasharray={DASHES[line]} />
        {#if points.length <= 24}<path class="dots" d="M{places.join('h0M')}h0" />{/if}
      </g>
    {/each}
  </svg>
  <div class="pins" aria-hidden="true">
    {#each pins as { index, rank } (index)}
      <span
        class={{ first: rank === 1, numbered: rank <= NUMBERED }}
        style:left="{across(index)}%"
        style:top="{down(lines[0]?.values[index] ?? 0)}%"
      >
        {rank <= NUMBERED ? formatNumber(rank) : ""}
      </span>
    {/each}
  </div>
  <div class="ends" aria-hidden="true"><span>{points[0]}</span><span>{points.at(-1)}</span></div>
  {#if lines.length > 1}
    <figcaption aria-hidden="true">
      {#each lines as { name }, line (line)}
        <span>
          <svg viewBox="0 0 22 6" style:color="var(--line-{line})">
            <path d="M0 3h22" stroke-dasharray={DASHES[line]} />
          </svg>
          <bdi>{name}</bdi>
        </span>
      {/each}
    </figcaption>
  {/if}
  <div class="for-readers">
    <table>
      <caption>{label}</caption>
      <tbody>
        <tr>
          <td></td>
          {#each lines as { name }, line (line)}<th scope="col">{name}</th>{/each}
        </tr>
        {#each points as point, index (index)}
          <tr>
            <th scope="row">{point}</th>
            {#each lines as { values }, line (line)}<td>{write(values[index] ?? 0)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</figure>

<style>
  figure {
    --line-0: var(--bar-value);
    --line-1: var(--bar-win);
    --line-2: var(--bar-deal_in);
    --line-3: var(--good);

    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4em 0.6em;
    padding-top: 0.5em;
    color: var(--quiet);
    font-size: var(--size-small);
  }

  .levels {
    display: flex;
    flex-direction: column-reverse;
    justify-content: space-between;
    line-height: 0;
    text-align: right;
  }

  svg {
    width: 100%;
    height: var(--chart-height, 10rem);
    overflow: visible;
  }

  path {
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .dots {
    stroke-width: 5;
    stroke-linecap: round;
  }

  .rule {
    stroke: var(--line);
    stroke-width: 1;
  }

  .marked {
    stroke: var(--text);
    stroke-width: 1;
  }

  figure > svg,
  .pins {
    grid-area: 1 / 2;
  }

  .pins {
    position: relative;
    pointer-events: none;
  }

  .pins span {
    position: absolute;
    width: 0.5em;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--quiet);
    color: var(--chosen);
    line-height: 1.5;
    text-align: center;
    translate: -50% -50%;
  }

  .pins .numbered {
    z-index: 1;
    width: 1.5em;
  }

  .pins .first {
    z-index: 2;
    background: var(--warning);
    font-weight: 700;
    scale: 1.3;
  }

  .ends {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.1em 0.9em;
    overflow-wrap: anywhere;
  }

  figcaption svg {
    width: 1.6em;
    height: 0.6em;
  }
</style>
