<!-- @component The people and settings of a table in play, and the link that moves one's seat. -->
<script lang="ts">
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import { shortAddress } from "#lib/addresses.ts";
  import Sheet from "#ui/Sheet.svelte";
  import { useSocket } from "../socket/socket.svelte.ts";
  import type { Update } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Link from "#ui/Link.svelte";
  import Settings from "./Settings.svelte";

  let { update, onclose }: { update: Update; onclose: () => void } = $props();

  const socket = useSocket();
  const room = $derived(socket.room);
  const path = $derived(shortAddress(update.table.id));

  function close() {
    socket.key = null;
    onclose();
  }
</script>

<Sheet
  name={t("room.title")}
  kicker={t("room.title")}
  title={update.table.title}
  shape="narrow"
  onaside={close}
>
  {#if room}
    <Settings {room} />
    <h3 class="caption">{t("room.to_watch", { count: room.watching })}</h3>
    <Link {path} label={t("room.link")} />
  {/if}
  {#if !update.watching}
    <h3 class="caption">{t("room.move")}</h3>
    {#if socket.key}
      <p>{t("room.move_warning")}</p>
      <Link path="{path}#seat={socket.key}" label={t("room.private_link")} />
    {:else}
      <button class="button" onclick={() => socket.request({ type: "key" })}>
        <Smartphone />{t("room.make_link")}
      </button>
    {/if}
  {/if}
  {#if room && update.wall_hash}
    <h3 class="caption">{t("walls.title")}</h3>
    <p>{t("walls.meaning")} <code>{update.wall_hash}</code></p>
  {/if}
</Sheet>

<style>
  h3:not(:first-child) {
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }

  button {
    justify-self: start;
  }

  p {
    font-size: var(--size-note);
  }

  code {
    color: var(--quiet);
    display: block;
    font-size: var(--size-small);
    overflow-wrap: anywhere;
  }
</style>
