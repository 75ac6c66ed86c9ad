<!-- @component Offers a bot for a player who is gone or idle, and one's own seat back. -->
<script lang="ts">
  import { useSocket } from "../play/socket.svelte.ts";
  import type { RoomInfo } from "../protocol.ts";
  import { say } from "../words.ts";

  /** `moment` changes with each move, and is null while the table waits for the viewer. */
  let { room, moment }: { room: RoomInfo; moment: number | null } = $props();

  const GONE_MS = 10_000;
  const IDLE_MS = 62_000;

  const socket = useSocket();
  const own = $derived(room.members[room.you ?? -1]);
  const gone = $derived(room.members.findIndex((each) => !each.present && !each.has_stand_in));
  const stillness = $derived(gone < 0 ? moment : `seat ${gone}`);
  let isDue = $state(false);
  let waits = $state(0);

  $effect(() => {
    isDue = false;
    if (stillness === null) return;
    const timer = setTimeout(() => (isDue = true), gone < 0 || waits ? IDLE_MS : GONE_MS);
    return () => {
      clearTimeout(timer);
    };
  });

  function standIn() {
    isDue = false;
    socket.request({ type: "stand_in", seat: gone < 0 ? null : gone });
  }
</script>

<div aria-live="polite">
  {#if own?.has_stand_in}
    <p class="paper">
      {say("room.playing_for_you")}
      <button class="button primary" onclick={() => socket.request({ type: "back" })}>
        {say("room.back")}
      </button>
    </p>
  {:else if own && isDue}
    <p class="paper">
      {gone < 0
        ? say("room.held_up")
        : say("room.is_away", { name: room.members[gone]?.name ?? "" })}
      <button class="button" onclick={standIn}>{say("room.let_bot")}</button>
      <button class="link" onclick={() => waits++}>{say("room.wait")}</button>
    </p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    inset: 2.8rem 0.4rem auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    padding: 0.4rem 0.9rem;
    border-radius: 0.8rem;
    box-shadow: 0 0.3rem 1.5rem rgb(0 0 0 / 50%);
    font-size: 0.88rem;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }

  button {
    flex: none;
  }
</style>
