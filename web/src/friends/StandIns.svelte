<!-- @component Offers a bot for a player who has been gone a while, and one's own seat back. -->
<script lang="ts">
  import { useSocket } from "../play/socket.svelte.ts";
  import type { RoomInfo } from "../protocol.ts";
  import { say } from "../words.ts";

  let { room, over }: { room: RoomInfo; over: boolean } = $props();

  // Longer than a reload takes.
  const PATIENCE_MS = 10_000;

  const socket = useSocket();
  const own = $derived(room.members[room.you ?? -1]);
  const gone = $derived(room.members.findIndex((each) => !each.present && !each.has_stand_in));
  let waitedFor = $state(-1);

  $effect(() => {
    waitedFor = -1;
    const timer = setTimeout((seat: number) => (waitedFor = seat), PATIENCE_MS, gone);
    return () => {
      clearTimeout(timer);
    };
  });
</script>

<div aria-live="polite">
  {#if own?.has_stand_in && !over}
    <p class="paper">
      {say("room.playing_for_you")}
      <button class="button primary" onclick={() => socket.request({ type: "back" })}>
        {say("room.back")}
      </button>
    </p>
  {:else if own && waitedFor >= 0 && !over}
    <p class="paper">
      {say("room.is_away", { name: room.members[waitedFor]?.name ?? "" })}
      <button class="button" onclick={() => socket.request({ type: "stand_in", seat: waitedFor })}>
        {say("room.let_bot")}
      </button>
      <button class="link" onclick={() => (waitedFor = -1)}>{say("room.wait")}</button>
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
