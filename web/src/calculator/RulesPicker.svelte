<!-- @component A preset, and a sheet of house rules for it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { listPresets } from "../api.ts";
  import Sheet from "../controls/Sheet.svelte";
  import OptionField from "../home/OptionField.svelte";
  import { withValue } from "../home/options.ts";
  import type { ChosenRules, OptionValue, PresetInfo } from "../protocol.ts";
  import { say } from "../words.ts";

  let { rules = $bindable() }: { rules: ChosenRules } = $props();

  let presets = $state.raw<PresetInfo[]>([]);
  let editing = $state(false);

  const preset = $derived(presets.find(({ name }) => name === rules.preset));
  const count = $derived(Object.keys(rules.changes).length);
  const games = $derived(presets.filter(({ name, game }) => name === game));
  const kinds = (game: PresetInfo) =>
    presets.filter((each) => each.game === game.name && each !== game);

  onMount(async () => {
    // The page itself says so when the server is not answering.
    presets = await listPresets().catch(() => []);
  });
</script>

<div class="picker">
  <select
    class="chip"
    aria-label={say("calculator.rules")}
    bind:value={() => rules.preset, (name) => (rules = { preset: name, changes: {} })}
  >
    {#each games.flatMap((game) => [game, ...kinds(game)]) as { name, title } (name)}
      <option value={name}>{title}</option>
    {/each}
  </select>
  {#if preset}
    <button class="link" onclick={() => (editing = true)}>
      {count ? say("house.count", { count }) : say("house.title")}
    </button>
  {/if}
</div>

{#if preset && editing}<div class="editing">
    <Sheet
      name={say("house.title")}
      kicker={preset.title}
      title={say("house.title")}
      shape="narrow"
      onaside={() => (editing = false)}
    >
      <ul>
        {#each preset.options as option (option.name)}
          {#if option.section}<li><h3 class="caption">{option.section}</h3></li>{/if}
          <OptionField
            {option}
            presetTitle={preset.title}
            change={rules.changes[option.name]}
            onchange={(value: OptionValue) => {
              rules = { ...rules, changes: withValue(rules.changes, option, value) };
            }}
          />
        {/each}
      </ul>
      {#snippet footer()}
        <button class="link" onclick={() => (rules = { ...rules, changes: {} })}>
          {say("house.reset_all")}
        </button>
        <button class="button primary" onclick={() => (editing = false)}>
          {say("calculator.done")}
        </button>
      {/snippet}
    </Sheet>
  </div>
{/if}

<style>
  .picker {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-size: 0.88rem;
  }

  select {
    min-width: 0;
    min-height: 2.2rem;
    padding-block: 0;
    border: 0;
    background: var(--control);

    /* Under 16 px, an iPhone zooms in on it. */
    font-size: 16px;
    font-weight: 600;
    cursor: pointer;
  }

  .link {
    min-height: 2.2rem;
    white-space: nowrap;
  }

  .editing {
    display: contents;
  }

  /* There is no table behind this sheet to look at. */
  .editing :global(dialog > header button) {
    display: none;
  }

  h3 {
    padding: 0.8rem 0.8rem 0.3rem;
  }
</style>
