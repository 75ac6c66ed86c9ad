<!-- @component What to know before trusting the figures. -->
<script lang="ts">
  interface Props {
    notes: string[];
    /** Each is scrolled to as it appears. */
    urgent?: boolean;
  }

  let { notes, urgent = false }: Props = $props();

  function reveal(note: HTMLElement) {
    // A sheet that closes first scrolls back to the button that opened it.
    requestAnimationFrame(() => {
      note.scrollIntoView({ block: "nearest" });
    });
  }
</script>

{#each new Set(notes) as note (note)}
  <p role="status" {@attach urgent && reveal}>{note}</p>
{/each}

<style>
  p {
    padding: 0.45rem 0.7rem;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1.5px var(--warning);
    font-size: var(--size-note);
    overflow-wrap: anywhere;
    scroll-margin: 4rem;
  }
</style>
