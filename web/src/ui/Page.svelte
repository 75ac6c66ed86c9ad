<!-- @component A title and a sheet of paper, in the frame. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "#lib/i18n.ts";
  import Frame from "./frame/Frame.svelte";

  interface Props {
    title: string;
    lead?: string | undefined;
    /** Controls beside the title. */
    actions?: Snippet;
    /** The content lies on the felt, and brings its own paper. */
    bare?: boolean;
    children: Snippet;
  }

  let { title, lead, actions, bare = false, children }: Props = $props();
</script>

<svelte:head><title>{title} · {t("name")}</title></svelte:head>

<Frame>
  <div class="heading">
    <h1>{title}</h1>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
    {#if lead}<p>{lead}</p>{/if}
  </div>
  <div class={["content", { "raised paper": !bare }]}>{@render children()}</div>
</Frame>

<style>
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.15rem var(--gap);
    padding: 1.3rem 0.3rem 0.9rem;
  }

  h1 {
    font-size: 2rem;
  }

  p {
    grid-column: 1 / -1;
    max-width: 48rem;
    color: var(--quiet);
  }

  .actions {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }

  .content {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--pad);
  }

  @media (max-width: 44rem), (max-height: 499px) {
    .heading {
      padding-block: 0.7rem;
    }

    .heading:has(.actions:last-child) {
      padding-block: 0.3rem;
    }

    h1 {
      font-size: var(--size-heading);
    }

    p {
      font-size: var(--size-note);
    }
  }

  @media print {
    .heading {
      display: none;
    }

    .paper {
      display: block;
      padding: 0;
      background: none;
      box-shadow: none;
    }
  }
</style>
