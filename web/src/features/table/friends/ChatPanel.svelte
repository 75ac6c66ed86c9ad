<!-- @component The open chat, or its newest line: in the coach's column, or `docked` in a sheet. -->
<script lang="ts">
  import { useSocket } from "../socket/socket.svelte.ts";
  import Chat from "./Chat.svelte";

  let { docked = false }: { docked?: boolean } = $props();

  const { chat } = useSocket();
</script>

<div class={["preview", { docked }]} aria-live="polite">
  {#if chat.unread && chat.preview}
    <p class="paper"><bdi>{chat.preview.name}</bdi> {chat.preview.text}</p>
  {/if}
</div>
{#if chat.isShown}<div class={["panel", docked ? "docked" : "paper"]}><Chat /></div>{/if}

<style>
  .paper {
    padding: 0.4rem 0.6rem;
    border-radius: var(--radius);
  }

  .preview {
    grid-area: chat;
    font-size: var(--size-note);
    overflow-wrap: anywhere;
  }

  .preview p {
    max-height: 3.6rem;
    margin-top: 0.2rem;
    overflow: hidden;
  }

  bdi {
    font-weight: 700;
  }

  .panel {
    z-index: 4;
    display: grid;
    flex: none;
    grid-area: status;
    grid-template: minmax(0, 1fr) / 100%;
    min-height: 0;
    margin-top: 0.2rem;
  }

  .preview.docked {
    position: absolute;
    right: var(--margin);
    bottom: calc(100% + 0.4rem);
    max-width: 14rem;
    pointer-events: none;
  }

  .docked p {
    box-shadow: var(--raised);
  }

  .panel.docked {
    order: -1;
    width: 100%;
  }
</style>
