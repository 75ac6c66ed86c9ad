<!-- @component Offers a stand-in or one's own seat back, above the table's notices. -->
<script lang="ts">
  import { useSocket } from "../socket/socket.svelte.ts";
  import { t } from "#lib/i18n.ts";
  import Notices from "./Notices.svelte";
  import type { Holdup } from "../socket/offers.svelte.ts";

  /** `docked` is for inside a sheet, which puts all that lies behind it out of reach. */
  let { docked = false }: { docked?: boolean } = $props();

  const socket = useSocket();
  const { offers } = socket;
  const due = $derived(offers.due);

  function standIn(holdup: Holdup) {
    offers.putOff(holdup);
    socket.request({ type: "stand_in", seat: typeof holdup === "number" ? holdup : null });
  }
</script>

<div class={["banner", { docked, floating: !docked }]}>
  <div aria-live="polite">
    {#if socket.own?.has_stand_in}
      <p class="paper">
        <span>{t("room.playing_for_you")}</span>
        <button
          class={["button", { primary: !docked }]}
          onclick={() => socket.request({ type: "back" })}
        >
          {t("room.back")}
        </button>
      </p>
    {:else if due !== undefined}
      <p class="paper">
        <span>
          {typeof due === "number"
            ? t("room.is_away", { name: socket.room?.members[due]?.name ?? "" })
            : t("room.held_up")}
        </span>
        <button
          class="button"
          onclick={() => {
            standIn(due);
          }}
        >
          {t("room.let_bot")}
        </button>
        <button
          class="link"
          onclick={() => {
            offers.putOff(due);
          }}
        >
          {t("room.wait")}
        </button>
      </p>
    {/if}
  </div>
  <Notices />
</div>

<style>
  .banner {
    display: grid;
    gap: 0.2rem;
  }

  .floating {
    z-index: 3;
    grid-area: news;
    gap: 0;
  }

  .floating :global(.paper) {
    margin-top: 0.2rem;
  }

  p {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0.1rem 0.3rem;
    padding: 0.3rem 0.6rem;
    border-radius: var(--radius);
    font-size: var(--size-note);
    overflow-wrap: anywhere;
  }

  .docked p {
    padding-block: 0.2rem;
    background: rgb(243 198 98 / 30%);
  }

  .docked .button {
    background: var(--chosen);
  }

  span {
    flex: 1 7rem;
  }

  button {
    flex: none;
  }
</style>
