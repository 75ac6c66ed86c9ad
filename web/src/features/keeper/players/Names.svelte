<!-- @component Names to type, where the players sit. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import WindBadge from "#mahjong/board/WindBadge.svelte";
  import Felt from "#mahjong/result/Felt.svelte";
  import { t } from "#lib/i18n.ts";
  import { standInName } from "./last-players.svelte.ts";
  import { windAt } from "./seats.ts";
  import Square from "./Square.svelte";

  interface Props {
    names: string[];
    /** Which place is East, once one is. */
    east: number | null;
    /** Goes under a name. */
    note?: Snippet<[number]>;
    children?: Snippet;
  }

  let { names = $bindable(), east, note, children }: Props = $props();
</script>

<Felt>
  <Square players={names.length} {children}>
    {#snippet place(index: number)}
      {const wind = $derived(
        east === null ? null : windAt((index - east + names.length) % names.length),
      )}
      <div class="seat">
        <span class="above">
          {#if wind}<WindBadge {wind} />{/if}{@render note?.(index)}
        </span>
        <input
          class="field"
          maxlength="20"
          autocomplete="off"
          aria-label={wind ? t(`wind.${wind}`) : standInName(index)}
          placeholder={standInName(index)}
          bind:value={names[index]}
        />
      </div>
    {/snippet}
  </Square>
</Felt>

<style>
  .seat {
    display: grid;
    gap: 0.25rem;
    padding-bottom: 0.4rem;
  }

  .above {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    min-height: 1.4rem;
  }

  input {
    padding: 0 0.3em;
    border-color: transparent;
    background: var(--night);
    font-weight: 600;
    text-align: center;
    text-overflow: ellipsis;
  }

  input:focus-visible {
    outline-color: var(--gold);
  }

  ::placeholder {
    color: color-mix(in srgb, var(--ivory) 65%, transparent);
    font-weight: 400;
  }
</style>
