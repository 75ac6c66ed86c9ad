<!-- @component The panel between the rivers: the deal, whose turn it is, and the riichi sticks. -->
<script lang="ts">
  import type { Board } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Stick from "./Stick.svelte";

  let { board }: { board: Board } = $props();
</script>

<div class="centre">
  <h2>{board.deal}</h2>
  <p>{t("board.tiles_left", { count: board.tiles_left })}</p>
  {#each board.players as player, position (player.seat)}
    <div
      class={["side", board.sides[position], { active: board.turn === player.seat }]}
      data-stake={player.seat}
    >
      {#if player.staked}<Stick />{/if}
    </div>
  {/each}
</div>

<style>
  .centre {
    position: absolute;
    top: var(--middle);
    left: 50%;
    display: grid;
    place-content: center;
    width: 14.2rem;
    height: 5.5rem;
    border-radius: var(--radius);
    background: radial-gradient(ellipse at 50% 30%, var(--haze), var(--rail));
    box-shadow:
      inset 0 0 0 1px rgb(243 198 98 / 30%),
      0 0.3rem var(--rail),
      0 0.45rem 0.5rem rgb(0 0 0 / 40%);
    text-align: center;
    translate: -50% -50%;
  }

  h2 {
    color: var(--gold);
    font-size: 1.5rem;
    line-height: 1.05;
  }

  p {
    color: var(--quiet);
    font-size: var(--size-note);
    font-variant-numeric: tabular-nums;
  }

  /* Each is drawn as the near side, and turned. */
  .side {
    --stick-length: min(5rem, 0.75 * var(--length));
    --length: 12rem;
    --reach: 2.75rem;

    position: absolute;
    top: calc(50% - var(--reach));
    left: calc(50% - var(--length) / 2);
    display: grid;
    place-content: end center;
    width: var(--length);
    height: calc(2 * var(--reach));
    padding-bottom: 0.4rem;
  }

  .across {
    rotate: 180deg;
  }

  .left,
  .right {
    --length: 4.4rem;
    --reach: 7.1rem;

    rotate: 90deg;
  }

  .right {
    rotate: -90deg;
  }

  .active {
    background:
      linear-gradient(var(--gold) 0 0) bottom / 80% 0.2rem no-repeat,
      radial-gradient(50% 1.3rem at bottom, rgb(243 198 98 / 40%), transparent);
  }

  @media (orientation: portrait), (max-height: 499px) {
    .centre {
      display: none;
    }
  }
</style>
