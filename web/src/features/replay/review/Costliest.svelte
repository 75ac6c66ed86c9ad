<!-- @component The mistakes that cost most, each a way to its moment. -->
<script lang="ts">
  import type { HandLine, Mistake } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Inline from "#mahjong/sentences/Inline.svelte";

  interface Props {
    mistakes: Mistake[];
    hands: HandLine[];
    onchoose: (mistake: Mistake) => void;
  }

  let { mistakes, hands, onchoose }: Props = $props();

  const MOST_LISTED = 3;
</script>

<ul aria-label={t("review.mistakes")}>
  {#each mistakes.slice(0, MOST_LISTED) as mistake (mistake.at)}
    <li>
      <button
        onclick={() => {
          onchoose(mistake);
        }}
      >
        <span class="caption">{hands[mistake.hand]?.name} · {mistake.cost}</span>
        <Inline text={mistake.headline} plain />
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    width: 100%;
    min-height: var(--tap);
    padding-block: 0.3em;
    border-top: 1px solid var(--line);
    font-size: max(12px, 0.92em);
    text-align: start;
  }

  button:hover .caption {
    color: var(--accent);
  }

  .caption {
    display: block;
  }
</style>
