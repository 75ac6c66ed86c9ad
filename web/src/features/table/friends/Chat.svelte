<!-- @component What the players have said, and the field in which to say more. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Send from "@lucide/svelte/icons/send-horizontal";
  import { useSocket } from "../socket/socket.svelte.ts";
  import { t } from "#lib/i18n.ts";

  const socket = useSocket();
  const chat = socket.chat;
  let section = $state<HTMLElement>();

  $effect(() => {
    chat.markRead();
  });

  function send(event: SubmitEvent) {
    event.preventDefault();
    chat.isSent = socket.request({ type: "say", text: chat.draft });
  }

  /** When the game moves the chat, the next space must not press a button or discard a tile. */
  function carryOnTyping(field: HTMLInputElement) {
    if (!untrack(() => chat.isTyping)) return;
    chat.isOpen = true;
    void tick().then(() => {
      field.focus();
    });
  }

  function leaveByPointer({ target }: PointerEvent) {
    if (!section?.contains(target as Node)) chat.isTyping = false;
  }

  function leaveByKey({ key }: KeyboardEvent) {
    if (key === "Tab" || key === "Escape") chat.isTyping = false;
  }
</script>

<svelte:document onpointerdown={leaveByPointer} onkeydown={leaveByKey} />

<section class="chat" aria-label={t("chat.title")} bind:this={section}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
  <div class="lines" role="log" aria-label={t("chat.title")} tabindex="0">
    <div>
      {#each chat.lines as { number, name, text } (number)}<p>
          <bdi>{name}</bdi> <span dir="auto">{text}</span>
        </p>
      {:else}<p class="quiet">{t(socket.ownName ? "chat.empty" : "chat.seated_only")}</p>{/each}
    </div>
  </div>
  {#if socket.ownName}
    <form onsubmit={send}>
      <input
        class="field"
        type="text"
        aria-label={t("chat.say")}
        placeholder={t("chat.say")}
        maxlength="200"
        required
        bind:value={chat.draft}
        onfocus={() => (chat.isTyping = true)}
        {@attach carryOnTyping}
      />
      <button class="button" aria-label={t("chat.send")} title={t("chat.send")}><Send /></button>
    </form>
  {/if}
</section>

<style>
  .chat {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    gap: 0.4rem;
    font-size: var(--size-note);
    user-select: text;
  }

  /* Reversed, so that it stays at its newest line. */
  .lines {
    display: flex;
    flex-direction: column-reverse;
    max-height: min(7.5rem, 18dvh);
    overflow-y: auto;
  }

  p {
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  bdi {
    color: var(--accent);
    font-weight: 700;
  }

  .quiet {
    color: var(--quiet);
  }

  form {
    display: flex;
    gap: 0.4rem;
  }

  button {
    flex: none;
    padding: 0;
    color: var(--accent);
    font-size: max(16px, 1em);
  }
</style>
