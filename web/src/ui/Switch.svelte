<!-- @component One of the preferences that are on or off. -->
<script lang="ts">
  import { prefer, preferences } from "#lib/preferences.svelte.ts";
  import { t } from "#lib/i18n.ts";

  let { name }: { name: "marks" | "large" | "sound" | "keys" } = $props();
</script>

<label>
  <input
    class="switch"
    type="checkbox"
    role="switch"
    checked={preferences[name]}
    onchange={({ currentTarget }) => {
      prefer(name, currentTarget.checked);
    }}
  />
  {t(`customize.${name}`)}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--gap);
    min-height: var(--tap);
    cursor: pointer;
  }
</style>
