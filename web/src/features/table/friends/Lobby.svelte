<!-- @component A table for friends, until its game starts. -->
<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import X from "@lucide/svelte/icons/x";
  import { shortAddress } from "#lib/addresses.ts";
  import Page from "#ui/Page.svelte";
  import Confirm from "#ui/Confirm.svelte";
  import Leave from "../Leave.svelte";
  import { useSocket } from "../socket/socket.svelte.ts";
  import type { RoomInfo, TableInfo } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Chat from "./Chat.svelte";
  import Link from "#ui/Link.svelte";
  import Notices from "./Notices.svelte";
  import Seats from "./Seats.svelte";
  import Settings from "./Settings.svelte";

  let { table, room }: { table: TableInfo; room: RoomInfo } = $props();

  const socket = useSocket();
  const isFull = $derived(room.members.length === table.players);
  const title = $derived(
    room.games_before ? t("room.game_number", { number: room.games_before + 1 }) : t("room.lobby"),
  );
  const next = $derived.by(() => {
    if (room.started) return t("room.awaits_players");
    if (room.is_host) return t(isFull ? "room.by_lot" : "room.fill");
    return t(room.you === null && isFull ? "room.will_watch" : "room.host_starts");
  });

  let asking = $state<"leave" | "close" | null>(null);

  /** On a phone, the chat is a screen below the seats. */
  function bringIntoView(element: HTMLElement) {
    element.scrollIntoView({ block: "center" });
  }

  function close() {
    if (!socket.request({ type: "close" })) throw new Error(t("unreachable"));
  }
</script>

<Page {title} lead={[table.title, ...table.house_rules].join(" · ")} bare>
  <div class="lobby">
    <section class="seats raised paper" aria-label={t("room.seats")}>
      <h2>{t("room.seats")}</h2>
      {#if room.lost_seat}<p class="lost" role="alert" {@attach bringIntoView}>
          {room.lost_seat}
        </p>{/if}
      <Seats {table} {room} />
      {#if room.is_host && !room.started}
        <button
          class={["button", { primary: isFull }]}
          disabled={!isFull}
          onclick={() => socket.request({ type: "start" })}
        >
          {t("room.start")}
        </button>
      {/if}
      <p aria-live="polite">{next}</p>
      <Notices />
      <div class="exits">
        {#if room.is_host || room.you !== null}
          <button class="link" onclick={() => (asking = "leave")}>
            <LogOut />{t("leave.table")}
          </button>
        {/if}
        {#if room.is_host && !room.started}
          <button class="link" onclick={() => (asking = "close")}><X />{t("leave.close")}</button>
        {/if}
      </div>
    </section>
    <section class="raised paper" aria-label={t("room.invite")}>
      <h2>{t("room.invite")}</h2>
      <Link path={shortAddress(table.id)} label={t("room.link")} />
      <Settings {room} />
    </section>
    <div class="raised paper">
      <h2>{t("chat.title")}</h2>
      <Chat />
    </div>
  </div>
</Page>

{#if asking === "leave"}
  <Leave
    {table}
    stage={room.started ? "playing" : "waiting"}
    seated={room.you !== null}
    onclose={() => (asking = null)}
  />
{:else if asking === "close"}
  <Confirm
    about={table.title}
    question={t("leave.close.asks")}
    consequence={t("leave.close.means")}
    action={t("leave.close")}
    onconfirm={close}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  .lobby {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }

  .paper {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.6rem;
  }

  h2 {
    font-size: var(--size-lead);
  }

  p {
    color: var(--quiet);
    font-size: var(--size-note);
    text-align: center;
  }

  .lost {
    color: var(--warning);
    font-size: inherit;
    font-weight: 600;
  }

  .exits {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: var(--pad);
    font-size: var(--size-note);
  }

  :disabled {
    color: var(--quiet);
    cursor: default;
  }

  @media (min-width: 44rem) {
    .lobby {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }

    .seats {
      grid-row: span 2;
    }
  }
</style>
