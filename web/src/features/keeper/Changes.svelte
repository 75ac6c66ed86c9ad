<!-- @component What an entry does to each player's score. -->
<script lang="ts">
  import { signed, t } from "#lib/i18n.ts";

  interface Props {
    names: string[];
    changes?: number[];
    /** The names are already above it, and are only read out. */
    headed?: boolean;
  }

  let { names, changes, headed = false }: Props = $props();
</script>

<ul aria-label={t("keeper.changes")}>
  {#each names as name, seat (seat)}
    {const change = $derived(changes?.[seat] ?? 0)}
    <li>
      <small class={{ "for-readers": headed }}><bdi>{name}</bdi></small>
      <b class={{ gain: change > 0, loss: change < 0 }}>{changes ? signed(change) : "·"}</b>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.3rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }

  small {
    display: block;
    overflow: hidden;
    color: var(--quiet);
    font-size: var(--size-small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    color: var(--quiet);
  }

  .gain {
    color: var(--good);
  }

  .loss {
    color: var(--warning);
  }
</style>
