<!-- @component Opens the chat. When `docked` in the footer of a sheet, it holds the chat too. -->
<script lang="ts">
  import MessageSquare from "@lucide/svelte/icons/message-square";
  import { onMount } from "svelte";
  import { useSocket } from "../socket/socket.svelte.ts";
  import { t } from "#lib/i18n.ts";
  import ChatPanel from "./ChatPanel.svelte";

  let { docked = false }: { docked?: boolean } = $props();

  const { chat } = useSocket();

  onMount(() => (docked ? chat.dock() : undefined));

  function show(wanted: boolean) {
    [chat.isOpen, chat.isTyping] = [wanted, false];
  }
</script>

<svelte:document
  onkeydown={({ key }) => {
    if (key === "Escape") show(false);
  }}
/>

<button
  class="icon-button chat"
  aria-label={t(chat.unread ? "chat.unread" : "chat.title", { count: chat.unread })}
  aria-expanded={chat.isShown}
  onclick={() => {
    show(!chat.isShown);
  }}
>
  <MessageSquare />
  {#if chat.unread}<b>{chat.unread}</b>{/if}
</button>
{#if docked}<ChatPanel docked />{/if}

<style>
  button {
    position: relative;
  }

  b {
    position: absolute;
    top: 0.15rem;
    right: 0;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: var(--size-small);
  }
</style>
