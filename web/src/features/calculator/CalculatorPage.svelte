<!-- @component The calculator on a page of its own, whose address holds the hand. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Link from "@lucide/svelte/icons/link";
  import { useLoader } from "#lib/api/loader.svelte.ts";
  import Failure from "#ui/Failure.svelte";
  import { copyText } from "#lib/clipboard.ts";
  import { rulesIn } from "#features/rules/address.ts";
  import Page from "#ui/Page.svelte";
  import Pills from "#ui/Pills.svelte";
  import type { Calculation, ChosenRules } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import { handIn, searchForHand } from "./address.ts";
  import Calculator from "./Calculator.svelte";
  import Comparison from "./Comparison.svelte";
  import TitleRules from "./TitleRules.svelte";

  const COMPARING = "#compare";
  const start = handIn(location.search);

  let rules = $state.raw<ChosenRules>();
  const opening = useLoader(
    () => rulesIn(location.search),
    (named) => (rules = named),
  );
  let latest = $state.raw<Calculation | null>(null);
  let comparing = $state(location.hash === COMPARING);
  let copied = $state<"copied" | "copy_by_hand" | null>(null);

  $effect(() => {
    if (!latest) return;
    history.replaceState(null, "", searchForHand(latest) + (comparing ? COMPARING : ""));
    copied = null;
  });

  function follow(answer: Calculation) {
    latest = answer;
    rules = answer.rules;
  }

  /** On a phone the table would begin out of sight. A hand being typed stays where it is. */
  function reveal(views: HTMLElement) {
    const isPhone = matchMedia("(max-width: 44rem), (max-height: 499px)").matches;
    if (isPhone && !document.activeElement?.matches(".field")) views.scrollIntoView();
  }

  async function copy() {
    copied = (await copyText(location.href)) ? "copied" : "copy_by_hand";
  }
</script>

{#snippet views()}
  <div class="views" {@attach comparing && reveal}>
    <Pills
      label={t("calculator.view")}
      choices={[
        [false, t("calculator.these_rules")],
        [true, t("calculator.compare")],
      ]}
      value={comparing}
      onchoose={(chosen: boolean) => (comparing = chosen)}
    />
    <button class="link" onclick={copy}>
      {#if copied === "copied"}<Check />{t("calculator.copied")}
      {:else}<Link />{t("calculator.copy")}{/if}
    </button>
  </div>
  {#if copied === "copy_by_hand"}<Failure reason={t("calculator.copy_by_hand")} />{/if}
{/snippet}

{#snippet comparison(answer: Calculation)}
  <Comparison
    {answer}
    onchoose={(chosen: ChosenRules) => {
      rules = chosen;
      comparing = false;
    }}
  />
{/snippet}

<Page title={t("calculator.title")}>
  {#snippet actions()}
    {#if rules}<TitleRules bind:rules />{/if}
  {/snippet}
  {#if rules}
    <Calculator
      {rules}
      {start}
      onanswer={follow}
      {views}
      comparison={comparing ? comparison : undefined}
    />
  {/if}
  <Failure reason={opening.failure}>
    <button class="link" onclick={opening.reload}>{t("calculator.retry")}</button>
  </Failure>
</Page>

<style>
  .views {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-size: clamp(var(--size-note), 1.5vw, 1rem);
    scroll-margin-top: var(--gap);
  }

  .link {
    font-size: var(--size-note);
  }
</style>
