<!-- @component A table for friends, until its game starts. -->
<script lang="ts">
  import { shortAddress } from "../api.ts";
  import Page from "../controls/Page.svelte";
  import { useSocket } from "../play/socket.svelte.ts";
  import type { RoomInfo, TableInfo } from "../protocol.ts";
  import { say } from "../words.ts";
  import Chat from "./Chat.svelte";
  import Link from "./Link.svelte";
  import Seats from "./Seats.svelte";
  import Settings from "./Settings.svelte";

  let { table, room }: { table: TableInfo; room: RoomInfo } = $props();

  const socket = useSocket();
  const isFull = $derived(room.members.length === 4);
  const title = $derived(
    room.games_before
      ? say("room.game_number", { number: room.games_before + 1 })
      : say("room.lobby"),
  );
  const next = $derived.by(() => {
    if (room.started) return say("room.awaits_players");
    if (room.is_host) return say(isFull ? "room.by_lot" : "room.fill");
    return say(room.you === null && isFull ? "room.will_watch" : "room.host_starts");
  });
</script>

<Page {title} lead={[table.title, ...table.house_rules].join(" · ")}>
  <div class="lobby">
    <section aria-label={say("room.seats")}>
      <Seats {room} />
      {#if room.is_host && !room.started}
        <button
          class={["button", { primary: isFull }]}
          disabled={!isFull}
          onclick={() => socket.request({ type: "start" })}
        >
          {say("room.start")}
        </button>
      {/if}
      <p aria-live="polite">{next}</p>
    </section>
    <section aria-label={say("room.invite")}>
      <h2 class="caption">{say("room.invite")}</h2>
      <Link path={shortAddress(table.id)} label={say("room.link")} />
      <Settings {room} />
      <Chat />
    </section>
  </div>
</Page>

<style>
  .lobby {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-items: start;
    gap: 1.4rem 2.2rem;
  }

  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.75rem;
  }

  h2 {
    font-family: inherit;
  }

  p {
    color: var(--quiet);
    font-size: 0.88rem;
    text-align: center;
  }

  :disabled {
    color: var(--quiet);
    cursor: default;
  }
</style>
