<!-- @component A choice among things that are best shown. -->
<script lang="ts" generics="Name extends 'tiles' | 'felt' | 'back'">
  import type { Snippet } from "svelte";
  import { OPTIONS, prefer, preferences, type Preferences } from "#lib/preferences.svelte.ts";
  import { t, type MessageKey } from "#lib/i18n.ts";

  let { name, picture }: { name: Name; picture: Snippet<[Preferences[Name]]> } = $props();

  const group = $props.id();
  const values = $derived([...OPTIONS[name]] as Preferences[Name][]);
</script>

<fieldset>
  <legend class="caption">{t(`customize.${name}` as MessageKey)}</legend>
  {#each values as value (value)}
    <label>
      <input
        class="fills-label"
        type="radio"
        name={group}
        checked={preferences[name] === value}
        onchange={() => {
          prefer(name, value);
        }}
      />
      {@render picture(value)}
      {t(`customize.${name}.${value}` as MessageKey)}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    gap: 0.25rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.3rem;
    padding: 0;
  }

  label {
    position: relative;
    display: grid;
    flex: 1;
    min-width: var(--tap);
    justify-items: center;
    gap: 0.3rem;
    padding: 0.5rem 0.2rem 0.3rem;
    border-radius: var(--radius);
    font-size: var(--size-note);
    text-align: center;
  }

  label:has(:checked) {
    background: var(--chosen);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  input {
    z-index: 1;
  }
</style>
