<!-- @component Rolls two dice, or takes the two that were really rolled. -->
<script lang="ts">
  import Dice from "../board/Dice.svelte";
  import { say } from "../words.ts";

  let { name, onroll }: { name: string; onroll: (dice: number[]) => void } = $props();

  const FACES = [1, 2, 3, 4, 5, 6];

  let first = $state<number | null>(null);

  const die = () => 1 + Math.floor(Math.random() * FACES.length);

  function finish(dice: number[]) {
    first = null;
    onroll(dice);
  }

  function enter(face: number) {
    if (first) finish([first, face]);
    else first = face;
  }
</script>

<div class="roller" role="group" aria-label={say("setup.rolls", { name })}>
  <div class="top">
    <p aria-live="polite">
      <b>{say("setup.rolls", { name })}</b>
      <small>{first ? say("setup.second_die", { first }) : say("setup.real_roll")}</small>
    </p>
    <button
      class="button primary"
      onclick={() => {
        finish([die(), die()]);
      }}
    >
      {say("setup.roll")}
    </button>
  </div>
  <div class="faces">
    {#each FACES as face (face)}
      <button
        class={{ down: face === first }}
        aria-label={String(face)}
        onclick={() => {
          enter(face);
        }}
      >
        <Dice dice={[face]} />
      </button>
    {/each}
  </div>
</div>

<style>
  .roller {
    display: grid;
    gap: 0.5rem;
  }

  .top,
  .faces {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }

  p {
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--quiet);
  }

  .faces button {
    --ivory: #fff;

    border-radius: 0.25em;
    box-shadow:
      0 0 0 1px var(--line),
      0 3px 0 #d9cfb2;
    font-size: min(2.2rem, 9vw);
  }

  .faces .down {
    box-shadow: 0 0 0 3px var(--accent);
  }
</style>
