<!-- @component One sheet, which starts on a new page and names its rules on every one. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Guide } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";

  interface Props {
    kind: "patterns" | "payments";
    heading: string;
    guide: Guide;
    children: Snippet;
  }

  let { kind, heading, guide, children }: Props = $props();

  const rules = $derived(
    guide.rules.some(({ is_house_rule }) => is_house_rule)
      ? t("sheets.with_house_rules", { title: guide.title })
      : guide.title,
  );

  // A page's margins inherit from the root alone.
  $effect(() => {
    const title = JSON.stringify(t("sheets.running_title", { heading, rules }));
    document.documentElement.style.setProperty(`--${kind}-title`, title);
  });
</script>

<section class="paper" aria-label={heading} style:page={kind}>
  <header>
    <h2>{heading} <span>{guide.title}</span></h2>
    <b>{t("name")}</b>
    <p>{guide.summary}</p>
  </header>
  {@render children()}
</section>

<style>
  section {
    padding: clamp(0.6rem, 3vw, 2rem);
    border-radius: var(--radius-large);
    background: var(--chosen);
    box-shadow: var(--raised);
  }

  header {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    margin-bottom: 0.6em;
    padding-bottom: 0.35em;
    border-bottom: 2px solid var(--accent);
  }

  h2 {
    font-size: 1.7em;
  }

  span {
    margin-left: 0.2em;
    color: var(--accent);
    font-size: 0.75em;
  }

  b {
    color: var(--quiet);
    font-family: var(--display);
  }

  p {
    grid-column: 1 / -1;
    color: var(--quiet);
    font-size: 0.85em;
  }

  /* No size, so that the sheets fill whichever paper the printer has. */
  @page {
    margin: 10mm 12mm 13mm;
    color: #555;
    font: 8pt sans-serif;

    @bottom-right {
      content: counter(page) " / " counter(pages);
    }
  }

  @page patterns {
    @bottom-left {
      content: var(--patterns-title);
    }
  }

  @page payments {
    @bottom-left {
      content: var(--payments-title);
    }
  }

  @media print {
    section {
      padding: 0;
      background: none;
      box-shadow: none;
      font-size: 9.5pt;
    }

    :global(section) + section {
      break-before: page;
    }
  }
</style>
