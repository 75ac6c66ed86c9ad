<!-- @component Rolls two dice, or takes the two that were really rolled. -->
<script lang="ts">
  import Dice from "#mahjong/board/Dice.svelte";
  import { t } from "#lib/i18n.ts";
  import { FACES, randomRoll, rollsOf } from "./dice.ts";

  interface Props {
    name: string;
    /** All so far, with those of earlier rolls. */
    dice: number[];
    /** It is not yet known whether this roll is needed. */
    waiting?: boolean;
    onchange: (dice: number[]) => void;
  }

  let { name, dice, waiting = false, onchange }: Props = $props();

  const rolled = $derived(rollsOf(dice).flat());
  const first = $derived(dice[rolled.length]);

  function enter(wanted: number[]) {
    if (!waiting) onchange(wanted);
  }
</script>

<div class="roller" role="group" aria-label={t("setup.rolls", { name })}>
  <div class="top">
    <p aria-live="polite">
      <b>{t("setup.rolls", { name })}</b>
      <small>{first ? t("setup.second_die", { first }) : t("setup.real_roll")}</small>
    </p>
    <button
      class="button primary"
      aria-disabled={waiting}
      onclick={() => {
        enter([...rolled, ...randomRoll()]);
      }}
    >
      {t("setup.roll")}
    </button>
  </div>
  <div class="faces" data-repeatable>
    {#each FACES as face (face)}
      <button
        class={{ down: face === first }}
        aria-label={String(face)}
        aria-disabled={waiting}
        onclick={() => {
          enter([...dice, face]);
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
    gap: var(--gap);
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
    --ivory: var(--chosen);

    border-radius: 0.25em;
    box-shadow:
      0 0 0 1px var(--line),
      0 3px 0 var(--line);
    font-size: clamp(33px, 9vw, 2.2rem);
  }

  .faces .down {
    box-shadow: 0 0 0 3px var(--accent);
  }
</style>
