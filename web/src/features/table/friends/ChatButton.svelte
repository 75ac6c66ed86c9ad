<!-- @component The chat behind a button: over the table, or `docked` in the footer of a sheet. -->
<script lang="ts">
  import MessageSquare from "@lucide/svelte/icons/message-square";
  import { onMount } from "svelte";
  import { useSocket } from "../socket/socket.svelte.ts";
  import { t } from "#lib/i18n.ts";
  import Chat from "./Chat.svelte";

  let { docked = false }: { docked?: boolean } = $props();

  const { chat } = useSocket();
  const isShown = $derived(chat.isOpen || chat.isTyping);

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

{#if docked || !chat.isDocked}
  <div class={docked ? "docked" : "floating"}>
    <button
      class="icon-button chat"
      aria-label={t(chat.unread ? "chat.unread" : "chat.title", { count: chat.unread })}
      aria-expanded={isShown}
      onclick={() => {
        show(!isShown);
      }}
    >
      <MessageSquare />
      {#if chat.unread}<b>{chat.unread}</b>{/if}
    </button>
    <div class="preview" aria-live="polite">
      {#if chat.unread && chat.preview}
        <p class="paper"><bdi>{chat.preview.name}</bdi> {chat.preview.text}</p>
      {/if}
    </div>
    {#if isShown}<div class={["panel", { paper: !docked }]}><Chat /></div>{/if}
  </div>
{/if}

<style>
  .docked,
  .floating {
    display: contents;
  }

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

  bdi {
    font-weight: 700;
  }

  .preview {
    position: absolute;
    width: max-content;
    max-width: 14rem;
    font-size: var(--size-note);
    overflow-wrap: anywhere;
    pointer-events: none;
  }

  .paper {
    overflow: hidden;
    padding: 0.55rem 0.75rem;
    border-radius: var(--radius);
    box-shadow: var(--raised);
  }

  .docked .preview {
    right: var(--margin);
    bottom: calc(100% + 0.4rem);
  }

  .docked .panel {
    order: -1;
    width: 100%;
  }

  .floating > div {
    position: absolute;
    z-index: 1;
    top: 100%;
    right: 0;
  }

  .floating > .panel {
    width: 17.5rem;
  }
</style>
