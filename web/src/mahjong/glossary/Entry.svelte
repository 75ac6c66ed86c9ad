<!-- @component One line of a reference list: a name, a value, a meaning and perhaps a hand. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    name: Snippet;
    value?: string;
    children: Snippet;
  }

  let { name, value, children }: Props = $props();
</script>

<li>
  <span>{@render name()}</span>
  {#if value}<b>{value}</b>{/if}
  <div>{@render children()}</div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    align-content: start;
    gap: 0.1rem 0.8rem;
    padding: 0.65rem 0;
    border-top: 1px solid var(--line);
    font-size: max(14px, 1rem);
  }

  b {
    color: var(--accent);
    font-size: var(--size-note);
    text-align: right;
  }

  div {
    grid-column: 1 / -1;
    color: var(--quiet);
    font-size: var(--size-note);
  }
</style>
