<!-- @component Players in order, for one game or for the session. -->
<script lang="ts">
  import Place from "#mahjong/result/Place.svelte";
  import { t } from "#lib/i18n.ts";

  interface Props {
    label: string;
    scoreName: string;
    resultName: string;
    rows: {
      place?: number;
      name?: string;
      note?: string;
      deduction?: number;
      score: string;
      result: string | null;
    }[];
  }

  let { label, scoreName, resultName, rows }: Props = $props();

  const hasResults = $derived(rows.some(({ result }) => result !== null));
</script>

<table aria-label={label}>
  <thead>
    <tr class="caption">
      <th>{t("standings.player")}</th>
      <th class="number">{scoreName}</th>
      {#if hasResults}<th class="number">{resultName}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { place, name, note, deduction, score, result }, index (index)}
      <tr>
        <td>
          <div>
            {#if place}<Place {place} />{/if}
            <span>
              <bdi>{name}</bdi>{#if note}<small>{note}</small>{/if}
              {#if deduction}<small>{t("keeper.deduction", { points: deduction })}</small>{/if}
            </span>
          </div>
        </td>
        <td class="number">{score}</td>
        {#if hasResults}<td class="number"><b>{result}</b></td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: clamp(0.15rem, 2vh - 0.3rem, 0.7rem) 0;
    text-align: left;
  }

  td {
    border-top: 1px solid var(--line);
  }

  div {
    display: flex;
    align-items: center;
    gap: var(--gap);
    overflow-wrap: anywhere;
  }

  bdi {
    font-weight: 600;
  }

  .number {
    padding-left: 0.8rem;
    text-align: right;
    white-space: nowrap;
  }

  small {
    display: block;
    color: var(--quiet);
    font-size: var(--size-small);
  }
</style>
