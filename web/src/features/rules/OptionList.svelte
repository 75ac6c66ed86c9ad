<!-- @component Every option of a preset, under its section's heading. -->
<script lang="ts">
  import type { Changes, OptionValue, PresetInfo } from "#lib/api/types.ts";
  import OptionField from "./OptionField.svelte";
  import { withValue } from "./options.ts";

  interface Props {
    preset: PresetInfo;
    changes: Changes;
    onchange: (changes: Changes) => void;
  }

  let { preset, changes, onchange }: Props = $props();
</script>

<ul>
  {#each preset.options as option (option.name)}
    {#if option.section}<li class="section"><h3>{option.section}</h3></li>{/if}
    <OptionField
      {option}
      presetTitle={preset.title}
      change={changes[option.name]}
      onchange={(value: OptionValue) => {
        onchange(withValue(changes, option, value));
      }}
    />
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(25rem, 100%), 1fr));
    column-gap: 1.2rem;
    margin-inline: calc(-1 * var(--gap));
  }

  .section {
    grid-column: 1 / -1;
    padding: var(--pad) var(--gap) 0.3rem;
  }

  .section:first-child {
    padding-top: 0;
  }

  h3 {
    color: var(--accent);
    font: 600 var(--size-lead) var(--display);
  }
</style>
