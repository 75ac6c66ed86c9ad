<!-- @component An opaque dialog whose middle scrolls, so that its buttons stay in sight. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { on } from "svelte/events";
  import X from "@lucide/svelte/icons/x";
  import { t } from "#lib/i18n.ts";

  interface Props {
    name: string;
    kicker: string;
    title: string;
    shape?: "wide" | "narrow" | "drawer";
    tabs?: Snippet;
    children: Snippet;
    footer?: Snippet;
    /** The name of the button that calls `onaside`. With null there is none. */
    aside?: string | null;
    onaside: () => void;
  }

  let {
    name,
    kicker,
    title,
    shape = "wide",
    tabs,
    children,
    footer,
    aside = t("result.aside"),
    onaside,
  }: Props = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>(".primary, :checked")?.focus();
    // A dialog that is removed without being closed would leave the focus nowhere.
    return () => {
      if (opener instanceof HTMLElement)
        queueMicrotask(() => {
          opener.focus();
        });
    };
  }

  /** Safari has no `closedby`, and sends a tap only to an element with a listener of its own. */
  function closeOnBackdrop(dialog: HTMLDialogElement) {
    let beganOutside = false;
    const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      return target === dialog && (x < left || x > right || y < top || y > bottom);
    };
    on(dialog, "pointerdown", (event) => (beganOutside = isOutside(event)));
    on(dialog, "click", (event) => {
      if (!footer && beganOutside && isOutside(event)) dialog.close();
    });
  }
</script>

<dialog
  class={["paper", shape]}
  aria-label={name}
  onclose={onaside}
  {@attach open}
  {@attach closeOnBackdrop}
>
  <header>
    <div>
      <p class="caption">{kicker}</p>
      <h2>{title}</h2>
    </div>
    {#if aside}<button class="icon-button" aria-label={aside} title={aside} onclick={onaside}>
        <X />
      </button>{/if}
  </header>
  {#if tabs}<div class="tabs">{@render tabs()}</div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
  <div class="body scrolling" role="group" aria-label={title} tabindex="0">
    {@render children()}
  </div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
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
    border-radius: var(--radius-large);
    box-shadow: 0 1rem 4rem rgb(0 0 0 / 60%);
    user-select: text;
    /* It may be opened from a part of the table that lets clicks through. */
    pointer-events: auto;
    animation: rise 0.22s var(--ease);
  }

  dialog[open] {
    display: flex;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 50%);
  }

  .narrow {
    width: 34rem;
  }

  .drawer {
    width: 31rem;
    height: 100dvh;
    margin-right: 0.4rem;
  }

  .tabs {
    padding: 0.3rem var(--margin) 0.4rem;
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

  .icon-button {
    margin-right: -0.4rem;
    border-radius: 50%;
    background: var(--control);
  }

  .body {
    display: grid;
    grid-template-columns: 100%;
    grid-auto-rows: max-content;
    gap: 0.9rem;
    outline-offset: -2px;
    padding: 0.5rem var(--margin) 1rem;
  }

  footer {
    position: relative;
    border-top: 1px solid var(--line);
    background: var(--paper-shade);
  }

  /* An open chat takes a row of its own. */
  footer:has(:global([role="log"])) {
    flex-wrap: wrap;
    row-gap: 0.5rem;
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

    footer {
      gap: var(--gap);
    }
  }

  /* A phone held sideways has width to spare, and no height. */
  @media (orientation: landscape) and (max-height: 499px) {
    .drawer,
    .narrow {
      width: 44rem;
      margin-inline: auto;
    }

    header {
      min-height: var(--tap);
      padding-block: 0.2rem 0;
    }

    header > div {
      display: flex;
      flex-flow: row-reverse wrap;
      align-items: baseline;
      column-gap: var(--pad);
    }

    footer {
      padding-block: 0.25rem;
    }

    .tabs {
      padding-block: 0.2rem;
    }
  }
</style>
