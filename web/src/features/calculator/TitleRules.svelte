<!-- @component The choice of rules, made to fit beside a page's title on a phone. -->
<script lang="ts">
  import RulesPicker from "#features/rules/RulesPicker.svelte";
  import type { ChosenRules } from "#lib/api/types.ts";

  let { rules = $bindable() }: { rules: ChosenRules } = $props();
</script>

<div><RulesPicker bind:rules /></div>

<style>
  @media (max-width: 30rem) {
    div {
      max-width: calc(100vw - 9.1rem);
    }

    div > :global(.picker) {
      gap: 0.25rem;
    }

    div > :global(.picker > *) {
      padding-inline: 0.4rem;
      text-overflow: ellipsis;
    }

    div > :global(.picker .lucide) {
      display: none;
    }
  }
</style>
