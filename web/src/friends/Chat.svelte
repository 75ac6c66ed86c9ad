<!-- @component What the players say. At a table in play it is `floating`, behind a button. -->
<script lang="ts">
  import { useSocket } from "../play/socket.svelte.ts";
  import { say } from "../words.ts";

  let { floating = false }: { floating?: boolean } = $props();

  const GLIMPSE_MS = 5000;

  const socket = useSocket();
  const chat = socket.chat;
  let open = $state(false);
  let glimpsing = $state(false);

  const latest = $derived(chat.lines.at(-1));
  const shown = $derived(open || !floating);
  const unread = $derived(chat.unread);

  $effect(() => {
    if (!latest) return;
    glimpsing = true;
    const timer = setTimeout(() => (glimpsing = false), GLIMPSE_MS);
    return () => {
      clearTimeout(timer);
    };
  });

  $effect(() => {
    if (shown) chat.markRead();
  });

  function send(event: SubmitEvent) {
    event.preventDefault();
    chat.isSent = socket.request({ type: "say", text: chat.draft });
  }

  function closeOnEscape({ key }: KeyboardEvent) {
    if (key === "Escape") open = false;
  }
</script>

<svelte:document onkeydown={closeOnEscape} />

{#if floating}
  <button
    class="opener"
    aria-label={say(unread ? "chat.unread" : "chat.title", { count: unread })}
    aria-expanded={open}
    onclick={() => (open = !open)}
  >
    <svg viewBox="0 0 24 24"><path d="M4 5h16v11H11l-4 4v-4H4z" /></svg>
    {#if unread}<b>{unread}</b>{/if}
  </button>
  <div class="glimpse" aria-live="polite">
    {#if glimpsing && unread && latest}<p class="paper">
        <bdi>{latest.name}</bdi>
        {latest.text}
      </p>{/if}
  </div>
{/if}

{#if shown}
  <section class={["chat", { floating, paper: floating }]} aria-label={say("chat.title")}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
    <div class="lines" role="log" aria-label={say("chat.title")} tabindex="0">
      <div>
        {#each chat.lines as { number, name, text } (number)}<p>
            <bdi>{name}</bdi> <span dir="auto">{text}</span>
          </p>
        {:else}<p class="quiet">{say(socket.ownName ? "chat.empty" : "chat.seated_only")}</p>{/each}
      </div>
    </div>
    {#if socket.ownName}
      <form onsubmit={send}>
        <input
          class="field"
          type="text"
          aria-label={say("chat.say")}
          placeholder={say("chat.say")}
          maxlength="200"
          required
          bind:value={chat.draft}
        />
        <button class="button">{say("chat.send")}</button>
      </form>
    {/if}
  </section>
{/if}

<style>
  .chat {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.4rem;
    font-size: 0.88rem;
    user-select: text;
  }

  /* Reversed, so that it stays at its newest line. */
  .lines {
    display: flex;
    flex-direction: column-reverse;
    max-height: 7.5rem;
    overflow-y: auto;
  }

  p {
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  bdi {
    font-weight: 700;
  }

  .quiet {
    color: var(--quiet);
  }

  form {
    display: flex;
    gap: 0.4rem;
  }

  .opener,
  .floating,
  .glimpse {
    position: absolute;
    z-index: 6;
  }

  .opener {
    top: var(--top);
    right: var(--right);
    width: 2.4rem;
    height: 2.3rem;
    padding: 0.45rem;
    fill: none;
    stroke: var(--quiet);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  b {
    position: absolute;
    top: 0.1rem;
    right: 0;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--gold);
    color: #2c1d00;
    font-size: 0.7rem;
  }

  .floating,
  .glimpse {
    top: calc(var(--top) + 2.4rem);
    right: var(--panel-right, var(--right));
  }

  .glimpse {
    max-width: 14rem;
    font-size: 0.85rem;
    pointer-events: none;
  }

  .floating,
  .glimpse p {
    padding: 0.55rem 0.75rem;
    border-radius: 0.8rem;
    box-shadow: 0 0.3rem 1.2rem rgb(0 0 0 / 50%);
  }

  .floating {
    width: min(19rem, 100vw - 0.8rem);
  }

  :is(.opener, .floating, .glimpse) {
    --top: 3.9rem;
    --right: calc(50% - 21.4rem);
    --panel-right: max(0.5rem, 50% - 38.1rem);
  }

  @media (orientation: portrait) {
    :is(.opener, .floating, .glimpse) {
      --top: env(safe-area-inset-top);
      --right: 2.4rem;
      --panel-right: 0.4rem;
    }
  }

  @media (orientation: landscape) and (max-height: 499px) {
    :is(.opener, .floating, .glimpse) {
      --top: 0rem;
      --right: calc(13.4rem + env(safe-area-inset-right));
      --panel-right: var(--right);
    }
  }
</style>
