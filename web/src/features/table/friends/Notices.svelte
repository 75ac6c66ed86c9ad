<!-- @component What has lately happened at the table. -->
<script lang="ts">
  import { useSocket } from "../socket/socket.svelte.ts";
  import type { Notice } from "#lib/api/types.ts";
  import Face from "#mahjong/tiles/Face.svelte";

  // A player who has looked away must still find it, so it goes sooner once they touch anything.
  const UNSEEN_MS = 30_000;
  const SEEN_MS = 4000;

  const socket = useSocket();
  let seen = $state.raw<Notice[]>();
  const delay = $derived(seen === socket.notices ? SEEN_MS : UNSEEN_MS);

  $effect(() => {
    if (!socket.notices.length) return;
    const timer = setTimeout(() => (socket.notices = []), delay);
    return () => {
      clearTimeout(timer);
    };
  });

  function see() {
    seen = socket.notices;
  }
</script>

<svelte:document onpointerdown={see} onkeydown={see} />

{#if socket.notices.length}
  <div class="paper" role="alert">
    {#each socket.notices as { text, tile } (text)}
      <p>
        {text}{#if tile}<Face {tile} plain />{/if}
      </p>
    {/each}
  </div>
{/if}

<style>
  div {
    padding: 0.3rem 0.9rem;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1.5px var(--gold);
    font-size: var(--size-note);
    overflow-wrap: anywhere;
  }

  p {
    --tile-width: 1.2em;

    display: flex;
    align-items: center;
    gap: 0.5em;
  }
</style>
