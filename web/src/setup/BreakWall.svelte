<!-- @component The dice, the wall that they break, and the steps in words. -->
<script lang="ts">
  import { messageOf } from "../api.ts";
  import type { KeptRules, WallPlan } from "../protocol.ts";
  import { say } from "../words.ts";
  import { planWall } from "./api.ts";
  import Roller from "./Roller.svelte";
  import Wall from "./Wall.svelte";

  /** `names` begin with East's. */
  let { rules, names }: { rules: KeptRules; names: string[] } = $props();

  let rolls = $state.raw<number[][]>([]);
  let plan = $state.raw<WallPlan | null>(null);
  let failure = $state<string | null>(null);
  let asked = 0;

  // Equal rules in a new object must not sweep the dice away.
  const ruleText = $derived(JSON.stringify(rules));

  $effect(() => void ask([]));

  async function ask(wanted: number[][]) {
    const turn = ++asked;
    try {
      const answer = await planWall({ ...(JSON.parse(ruleText) as KeptRules), rolls: wanted });
      if (turn === asked) [plan, rolls, failure] = [answer, wanted, null];
    } catch (error) {
      if (turn === asked) failure = messageOf(error);
    }
  }
</script>

{#if plan}
  <Wall {plan} {names} {rolls} />
  {#if plan.roller !== null}
    <Roller name={names[plan.roller] ?? ""} onroll={(dice: number[]) => ask([...rolls, dice])} />
  {/if}
  <ol aria-label={say("setup.steps")} aria-live="polite">
    {#each plan.steps as step (step)}<li>{step}</li>{/each}
  </ol>
  {#if rolls.length}<button class="button" onclick={() => ask([])}>
      {say("setup.again")}
    </button>{/if}
{/if}
{#if failure}<p role="alert">{failure}</p>{/if}

<style>
  ol {
    display: grid;
    gap: 0.3rem;
    margin: 0;
    padding-left: 1.3rem;
    font-size: 0.92rem;
  }

  li::marker {
    color: var(--accent);
    font-weight: 700;
  }

  p {
    color: var(--warning);
  }
</style>
