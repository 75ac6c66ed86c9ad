<!-- @component One sheet, which starts on a new page and names the rules that it is for. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Guide } from "../protocol.ts";
  import { say } from "../words.ts";

  interface Props {
    heading: string;
    guide: Guide;
    houseRules: string[];
    children: Snippet;
  }

  let { heading, guide, houseRules, children }: Props = $props();
</script>

<section aria-label={heading}>
  <header>
    <h2>{heading} <span>{guide.title}</span></h2>
    <b>{say("name")}</b>
    <p>
      {houseRules.length
        ? say("sheets.house_rules", { rules: houseRules.join("; ") })
        : guide.summary}
    </p>
  </header>
  {@render children()}
</section>

<style>
  section {
    padding: clamp(0.6rem, 3vw, 2rem);
    border-radius: 0.3rem;
    background: #fff;
    box-shadow: 0 0.1rem 0.6rem rgb(60 50 20 / 25%);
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
    font-weight: 400;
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

  @media print {
    section {
      padding: 0;
      box-shadow: none;
      font-size: 9.5pt;
    }

    :global(section) + section {
      break-before: page;
    }
  }
</style>
