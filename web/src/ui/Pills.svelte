<!-- @component A choice of one among a few, as segments or as cards. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    /** Each value with its name, and perhaps a hint. Those with hints are drawn as cards. */
    choices: [Value, string, string?][];
    value: unknown;
    onchoose: (value: Value) => void;
  }

  let { label, choices, value, onchoose }: Props = $props();

  const name = $props.id();
</script>

<div class={{ cards: choices.some(([, , hint]) => hint) }} role="radiogroup" aria-label={label}>
  {#each choices as [choice, text, hint] (choice)}
    <label>
      <input
        class="fills-label"
        type="radio"
        {name}
        aria-label={text}
        aria-describedby={hint && `${name}-${String(choice)}`}
        checked={choice === value}
        onchange={() => {
          onchoose(choice);
        }}
      />
      {text}
      {#if hint}<small id="{name}-{choice}">{hint}</small>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    max-width: 100%;
    border-radius: var(--radius);
    background: var(--track);
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
    place-content: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0 0.85em;
    border-radius: var(--radius);
    color: var(--quiet);
    font-size: max(12px, 0.95em);
    font-weight: 600;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.6rem, 1fr));
    gap: 0.4rem;
    width: auto;
    background: none;
  }

  .cards label {
    justify-content: start;
    padding: 0.45em 0.75em;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--text);
    font-size: 1em;
    text-align: start;
  }

  small {
    color: var(--quiet);
    font-size: max(12px, 0.8em);
    font-weight: 400;
  }

  label:hover {
    color: var(--text);
  }

  div label:has(:checked) {
    background: var(--chosen);
    box-shadow: inset 0 0 0 2px var(--accent);
    color: var(--text);
  }
</style>
