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

  function closeIfOutside({ target }: Event) {
    if (open && !whole.contains(target as Node)) open = false;
  }
</script>

<svelte:document
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={({ key }) => {
    if (key === "Escape") close();
  }}
/>
<!-- The Back button may bring a page back just as it was left. -->
<svelte:window onpagehide={() => (open = false)} />

<div class="dropdown" bind:this={whole}>
  <button {...attributes} aria-expanded={open} bind:this={opener} onclick={() => (open = !open)}>
    {@render face()}
  </button>
  <div
    class="list paper"
    hidden={!open}
    onclickcapture={({ target }) => {
      if ((target as Element).closest("button")) close();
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
