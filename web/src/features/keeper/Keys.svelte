<!-- @component A captioned row of large buttons that stay down. -->
<script lang="ts" generics="Value">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    keys: { value: Value; text: string; hint?: string | null; disabled?: boolean }[];
    down: unknown[];
    columns?: number;
    onpress: (value: Value) => void;
    /** Goes beside the caption. */
    children?: Snippet;
  }

  let { label, keys, down, columns = keys.length, onpress, children }: Props = $props();
</script>

<div>
  <div class="heading">
    <span class="caption" aria-hidden="true">{label}</span>{@render children?.()}
  </div>
  <div class="keys" role="group" aria-label={label} style:--columns={columns}>
    {#each keys as { value, text, hint, disabled } (value)}
      <button
        aria-pressed={down.includes(value)}
        {disabled}
        onclick={() => {
          onpress(value);
        }}
      >
        <bdi>{text}</bdi>
        {#if hint}<small>{hint}</small>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .heading {
    display: flex;
    align-items: baseline;
    gap: var(--gap);
    margin-bottom: 0.15rem;
    color: var(--quiet);
    font-size: var(--size-small);
  }

  .heading :global(.link) {
    margin: -0.35rem 0 -0.15rem auto;
    font-size: var(--size-note);
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.25rem;
  }

  button {
    min-height: var(--tap);
    padding: 0.1rem 0.2rem;
    border-radius: var(--radius);
    background: var(--chosen);
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 1px 0 var(--line);
    font-size: var(--size-note);
    font-weight: 600;
    line-height: 1.1;
  }

  bdi {
    display: block;
    max-height: 2.3em;
    overflow: hidden;
    line-height: 1.15;
    text-overflow: ellipsis;
  }

  small {
    display: block;
    font-weight: 400;
    line-height: 1;
  }

  [aria-pressed="true"] {
    background: var(--accent);
    box-shadow: none;
    color: var(--ivory);
  }

  :disabled,
  .heading :global(:disabled) {
    box-shadow: none;
    opacity: 0.35;
    cursor: default;
  }

  [aria-pressed="true"]:disabled {
    opacity: 0.8;
  }

  @media (forced-colors: active) {
    [aria-pressed="true"] {
      border: 3px solid;
    }
  }
</style>
