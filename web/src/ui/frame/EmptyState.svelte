<!-- @component What a page says in place of its content, and where to go from there. -->
<script lang="ts">
  import type { Component, Snippet } from "svelte";

  interface Props {
    icon: Component;
    title: string;
    /** Screen readers say the title at once. */
    alert?: boolean;
    children?: Snippet;
    actions: Snippet;
  }

  let { icon: Icon, title, alert = false, children, actions }: Props = $props();
</script>

<div class="empty">
  <span class="emblem"><Icon /></span>
  <div role={alert ? "alert" : undefined}><h2>{title}</h2></div>
  {#if children}<div class="words">{@render children()}</div>{/if}
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: 0.8rem;
    max-width: 34rem;
    margin-inline: auto;
    padding-block: 4dvh;
    text-align: center;
  }

  .emblem {
    display: flex;
    padding: var(--pad);
    border-radius: 50%;
    background: var(--control);
    color: var(--accent);
    font-size: 1.6rem;
  }

  h2 {
    font-size: var(--size-heading);
  }

  .words {
    display: grid;
    gap: var(--gap);
    color: var(--quiet);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--gap);
  }

  @media (max-height: 499px) {
    .empty {
      gap: var(--gap);
      max-width: none;
      padding-block: 0;
    }

    .emblem {
      display: none;
    }
  }
</style>
