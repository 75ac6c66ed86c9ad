<!-- @component The hand so far, lying on the felt. A tap takes a tile or a meld away. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import type { Calculation, EnteredHand, EnteredMeld } from "#lib/api/types.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import { t } from "#lib/i18n.ts";
  import EmptyTile from "./EmptyTile.svelte";
  import { roomIn, sorted, winningTile, without, type Adding } from "./hand.ts";
  import TileButton from "./TileButton.svelte";

  interface Props {
    hand: EnteredHand;
    answer: Calculation;
    adding: Adding;
    onchange: (changes: Partial<EnteredHand>) => void;
  }

  let { hand, answer, adding = $bindable(), onchange }: Props = $props();

  const room = $derived(roomIn(hand, answer.offers));
  const winning = $derived(winningTile(hand, answer.offers));
  const waiting = $derived(sorted(winning ? hand.tiles.slice(0, -1) : hand.tiles));
  const remove = (tiles: string) => t("calculator.remove", { tiles });

  /** A closed kan shows two backs. Its red five sorts first, and stays in sight. */
  const laid = ({ kind, tiles }: EnteredMeld) =>
    kind === "closed_kan" ? [null, ...tiles.slice(0, 2), null] : tiles;
</script>

<div class="rack">
  <div class="hand" role="group" aria-label={t("calculator.hand")}>
    {#each waiting as tile, index (index)}
      <TileButton
        tiles={[tile]}
        name={remove}
        onclick={() => {
          onchange({ tiles: without(hand.tiles, tile) });
        }}
      />
    {/each}
    {#each { length: Math.max(0, room - 1) }, index (index)}<EmptyTile />{/each}
    <span class="apart">
      {#if winning}
        <TileButton
          tiles={[winning]}
          name={(tiles: string) => t("calculator.remove_winning", { tiles })}
          marked
          onclick={() => {
            onchange({ tiles: hand.tiles.slice(0, -1) });
          }}
        />
      {:else if room > 0}<EmptyTile winning />{/if}
    </span>
    {#each hand.melds as meld, index (index)}
      <span class="meld">
        <TileButton
          tiles={laid(meld)}
          name={remove}
          onclick={() => {
            onchange({ melds: hand.melds.toSpliced(index, 1) });
          }}
        />
      </span>
    {/each}
  </div>
  {#if answer.offers.extras.length}
    <div class="extras">
      {#each answer.offers.extras as { name, on_offer } (name)}
        <div role="group" aria-label={t(`calculator.${name}`)}>
          <button
            class="chip"
            aria-pressed={adding === name}
            disabled={!on_offer.length}
            onclick={() => (adding = adding === name ? "tile" : name)}
          >
            <Plus />
            {t(`calculator.${name}`)}
          </button>
          {#each hand[name] as tile, index (index)}
            <TileButton
              tiles={[tile]}
              name={remove}
              onclick={() => {
                onchange({ [name]: hand[name].toSpliced(index, 1) });
              }}
            />
          {/each}
        </div>
      {/each}
    </div>
  {/if}
  <p class={answer.status.tone} role="status" aria-label={t("calculator.status")}>
    <span><Inline text={answer.status.text} /></span>
  </p>
</div>

<style>
  .rack {
    --tile-width: clamp(33px, 9.7cqw, 2.68rem);
    --quiet: var(--ivory);
    --accent: var(--gold);
    --line: rgb(255 255 255 / 28%);

    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.3rem 0;
    padding-top: 0.4rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: linear-gradient(var(--felt), var(--felt-edge));
    color: var(--ivory);
  }

  .hand,
  .extras,
  .extras div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .hand {
    gap: 0.25rem 0;
    padding: 0 var(--gap);
  }

  .apart {
    display: flex;
    margin-inline: var(--gap);
  }

  .meld {
    margin-right: 0.35rem;
  }

  .extras {
    --tile-width: max(33px, 2rem);

    gap: 0.3rem var(--gap);
    padding: 0 var(--gap);
  }

  .chip {
    margin-right: 0.3rem;
    padding-inline: 0.6em 0.8em;
    font-size: var(--size-note);
  }

  .chip:disabled {
    opacity: 0.6;
  }

  p {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: 2rem;
    padding: 0.2rem var(--gap);
    background: rgb(0 0 0 / 28%);
    font-size: clamp(var(--size-note), 3.6cqw, 1rem);
    line-height: 1.6;
    text-align: center;
  }

  .good {
    color: var(--gold);
    font-weight: 600;
  }

  .warning {
    color: color-mix(in srgb, var(--marker) 35%, var(--ivory));
  }
</style>
