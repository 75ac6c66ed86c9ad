<!-- @component An opaque dialog whose middle scrolls, so that its buttons stay in sight. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { say } from "../words.ts";

  interface Props {
    name: string;
    kicker: string;
    title: string;
    narrow?: boolean;
    children: Snippet;
    footer: Snippet;
    onaside: () => void;
  }

  let { name, kicker, title, narrow = false, children, footer, onaside }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    dialog.showModal();
    dialog.querySelector<HTMLElement>(".primary")?.focus();
  }
</script>

<dialog class={["paper", { narrow }]} aria-label={name} onclose={onaside} {@attach open}>
  <header>
    <div>
      <p class="caption">{kicker}</p>
      <h2>{title}</h2>
    </div>
    <button class="link" onclick={onaside}>{say("result.aside")}</button>
  </header>
  <div class="body">{@render children()}</div>
  <footer>{@render footer()}</footer>
</dialog>

<style>
  dialog {
    --margin: 1.6rem;

    flex-direction: column;
    width: 56rem;
    max-width: calc(100vw - 0.8rem);
    max-height: calc(100dvh - 0.8rem);
    padding: 0;
    border: 0;
    border-radius: 1rem;
    box-shadow: 0 1rem 4rem rgb(0 0 0 / 60%);
    user-select: text;
    animation: rise 0.25s ease-out;
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: rgb(4 18 17 / 55%);
  }

  .narrow {
    width: 34rem;
  }

  header,
  footer {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: calc(var(--margin) / 2) var(--margin);
  }

  header {
    padding-block: calc(0.65 * var(--margin)) 0.2rem;
  }

  h2 {
    font-size: 1.75rem;
  }

  .link {
    flex: none;
    min-height: 2.5rem;
    font-size: 0.85rem;
  }

  .body {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.9rem;
    padding: 0.5rem var(--margin) 1rem;
    overflow-y: auto;

    /* A shadow shows that there is more below, until the patch that scrolls with it covers it. */
    background:
      linear-gradient(#f6f0df 0 0) bottom / 100% 1.6rem no-repeat local,
      linear-gradient(transparent, rgb(60 50 20 / 45%)) bottom / 100% 1.6rem no-repeat;
  }

  footer {
    border-top: 1px solid var(--line);
    background: #eee6d0;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }

  @media (orientation: portrait), (max-height: 499px) {
    dialog {
      --margin: 0.8rem;
    }

    h2 {
      font-size: 1.25rem;
    }
  }
</style>
