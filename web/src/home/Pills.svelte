<!-- @component A quiet choice of one among a few. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    choices: [Value, string][];
    value: unknown;
    onchoose: (value: Value) => void;
  }

  let { label, choices, value, onchoose }: Props = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each choices as [choice, text] (choice)}
    <label>
      <input
        type="radio"
        {name}
        checked={choice === value}
        onchange={() => {
          onchoose(choice);
        }}
      />
      {text}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em;
  }

  label {
    position: relative;
    padding: 0.45em 0.95em;
    border-radius: 2em;
    color: var(--quiet);
    font-size: 0.95em;
  }

  label:hover {
    color: var(--text);
  }

  label:has(:checked) {
    background: rgb(0 0 0 / 25%);
    box-shadow: inset 0 0 0 1px rgb(243 198 98 / 55%);
    color: var(--text);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
