<!-- @component A button that opens a list below it. Choosing from the list closes it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  type Props = HTMLButtonAttributes & {
    /** What the button shows. */
    face: Snippet;
    /** The list stays in the page while closed, so that its keys work. */
    children: Snippet;
  };

  let { face, children, ...attributes }: Props = $props();

  let open = $state(false);
  let whole: HTMLElement;
  let opener: HTMLElement;

  function close() {
    if (open) opener.focus();
    open = false;
  }

  function move(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!open || !step) return;
    event.preventDefault();
    const items = [...whole.querySelectorAll<HTMLElement>("a, button, input")];
    items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
  }

  function closeIfOutside({ target }: Event) {
    if (open && !whole.contains(target as Node)) open = false;
  }
</script>

<svelte:document
  onclick={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={({ key }) => {
    if (key === "Escape") close();
  }}
/>
<!-- The Back button may bring a page back just as it was left. -->
<svelte:window onpagehide={() => (open = false)} />

<!-- svelte-ignore a11y_no_static_element_interactions (The keys come from the controls inside.) -->
<div class="dropdown" bind:this={whole} onkeydown={move}>
  <!-- The tap that dismisses the list must not throw a tile. -->
  {#if open}<div class="backdrop" role="presentation" onclick={close}></div>{/if}
  <button {...attributes} aria-expanded={open} bind:this={opener} onclick={() => (open = !open)}>
    {@render face()}
  </button>
  <div
    class="list paper"
    hidden={!open}
    onclickcapture={({ target }) => {
      if ((target as Element).closest("button:not([aria-pressed])")) close();
    }}
  >
    {@render children()}
  </div>
</div>

<style>
  .dropdown {
    position: var(--dropdown-position, relative);
    display: grid;
  }

  .backdrop {
    position: fixed;
    z-index: 9;
    inset: 0;
  }

  [aria-expanded="true"] {
    position: relative;
    z-index: 10;
  }

  .list {
    position: absolute;
    z-index: 10;
    inset: var(--list-inset, calc(100% + 0.3rem) 0 auto auto);
    width: var(--list-width, 17rem);
    max-height: calc(100dvh - 4rem);
    padding: 0.4rem;
    overflow-y: auto;
    border-radius: var(--radius);
    box-shadow: var(--raised);
    font-size: max(14px, 0.95rem);
    animation: drop 0.12s var(--ease);
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -0.3rem;
    }
  }
</style>
