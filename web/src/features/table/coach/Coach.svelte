<!-- @component The questions that a player can ask, and the answer to the one that is open. -->
<script lang="ts">
  import CircleQuestionMark from "@lucide/svelte/icons/circle-question-mark";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Target from "@lucide/svelte/icons/target";
  import type { Advice } from "#lib/api/types.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";
  import { t } from "#lib/i18n.ts";
  import Sentences from "#mahjong/sentences/Sentences.svelte";
  import Figures from "./Figures.svelte";

  interface Props {
    question: Advice["question"] | null;
    advice: Advice | null;
  }

  let { question = $bindable(), advice }: Props = $props();

  const QUESTIONS = [
    ["hint", "H", Lightbulb],
    ["why_not", "Y", CircleQuestionMark],
    ["nearest", "N", Target],
  ] as const;
</script>

<div class="questions" role="group" aria-label={t("coach.title")}>
  {#each QUESTIONS as [name, key, Icon] (name)}
    <button
      class="chip"
      aria-expanded={question === name}
      aria-keyshortcuts={key}
      onclick={() => (question = question === name ? null : name)}
    >
      <Icon />{t(`coach.${name}`)}
    </button>
  {/each}
</div>

{#if !question}
  <dl>
    {#each QUESTIONS as [name, , Icon] (name)}
      <dt><Icon />{t(`coach.${name}`)}</dt>
      <dd>{t(`coach.${name}.means`)}</dd>
    {/each}
  </dl>
{/if}

<div class="holder" aria-live="polite">
  {#if question}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
    <section class="answer paper scrolling" aria-label={t(`coach.${question}`)} tabindex="0">
      {#each advice?.notes ?? [] as { title, sentences, details }, index (index)}
        <h3><Inline text={title} /></h3>
        <p class={{ listed: question !== "hint" || index > 0 }}>
          <Sentences {sentences} />
        </p>
        <Figures grids={details} />
      {:else}
        <p>{t("coach.thinking")}</p>
      {/each}
    </section>
  {/if}
</div>

<style>
  .questions {
    display: flex;
    grid-area: questions;
    gap: 0.25rem;
    font-size: var(--size-note);
  }

  .chip {
    flex: auto;
    gap: 0.3em;
    padding: 0 0.2em;
  }

  .chip[aria-expanded="false"] {
    background: var(--haze);
  }

  .chip[aria-expanded="false"]:hover {
    background: var(--felt-edge);
  }

  .chip[aria-expanded="false"] > :global(.lucide) {
    color: var(--gold);
  }

  dl {
    padding: 0 0.7rem;
    color: var(--quiet);
    font-size: var(--size-note);
  }

  dt {
    display: flex;
    align-items: center;
    gap: var(--gap);
    margin-top: var(--pad);
    color: var(--text);
    font-weight: 600;
  }

  dd {
    margin-left: calc(1.25em + var(--gap));
  }

  .holder {
    display: grid;
    grid-area: status;
    grid-template: minmax(0, auto) / 100%;
    min-height: 0;
  }

  .answer {
    --inline-tile-width: 1.35em;

    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    font-size: 0.92rem;
    line-height: 1.8;
    user-select: text;
    animation: appear 0.15s;
  }

  h3 {
    font-size: 1.05em;
  }

  h3:not(:first-child) {
    margin-top: 0.4rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }

  .listed > :global(.sentence) {
    display: block;
  }

  @media (orientation: landscape) and (min-height: 500px) {
    p > :global(.sentence:first-child) {
      display: block;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (orientation: portrait), (max-height: 499px) {
    .questions,
    .holder {
      margin-top: 0.2rem;
    }

    dl {
      display: none;
    }

    .answer {
      padding: 0.3rem 0.6rem;
      font-size: var(--size-note);
      line-height: 1.75;
    }
  }

  @media (orientation: landscape) and (max-height: 499px) {
    .questions {
      gap: 0.15rem;
      font-size: var(--size-small);
    }

    .chip {
      flex-direction: column;
      gap: 0;
    }
  }
</style>
