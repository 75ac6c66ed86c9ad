<!-- @component A pattern list and payment tables for any rules, laid out for paper. -->
<script lang="ts">
  import Printer from "@lucide/svelte/icons/printer";
  import type { ChosenRules, Guide, PaymentSheet } from "#lib/api/types.ts";
  import Failure from "#ui/Failure.svelte";
  import { Loader, useLoader } from "#lib/api/loader.svelte.ts";
  import { byValue } from "#lib/by-value.svelte.ts";
  import { readPayments } from "../api.ts";
  import { readGuide } from "#features/rules/api.ts";
  import { rulesIn, searchFor } from "#features/rules/address.ts";
  import RulesPicker from "#features/rules/RulesPicker.svelte";
  import Page from "#ui/Page.svelte";
  import Pills from "#ui/Pills.svelte";
  import { t } from "#lib/i18n.ts";
  import PrintPage from "./PrintPage.svelte";
  import Patterns from "./Patterns.svelte";
  import Payments from "./Payments.svelte";

  type Wanted = "both" | "patterns" | "payments";

  let rules = $state.raw<ChosenRules>();
  let wanted = $state<Wanted>("both");

  const opening = useLoader(
    () => rulesIn(location.search),
    (named) => (rules = named),
  );
  const asked = byValue(() => rules ?? null);
  const loaded = new Loader<{ guide: Guide; payments: PaymentSheet }>();
  const sheets = $derived(loaded.data);

  $effect(() => {
    const chosen = asked();
    if (!chosen) return;
    void loaded.load(
      () => read(chosen),
      ({ payments }) => {
        rules = payments.rules;
        history.replaceState(null, "", searchFor(rules));
      },
    );
  });

  async function read(chosen: ChosenRules) {
    const payments = await readPayments(chosen);
    return { payments, guide: await readGuide(payments.rules) };
  }
</script>

<Page title={t("sheets.title")} lead={t("sheets.lead")} bare>
  {#snippet actions()}
    {#if sheets}
      <button
        class="button primary"
        onclick={() => {
          print();
        }}
      >
        <Printer />{t("sheets.print")}
      </button>
    {/if}
  {/snippet}
  <div class="controls">
    {#if rules}<RulesPicker bind:rules />{/if}
    {#if sheets}
      <Pills
        label={t("sheets.which")}
        choices={[
          ["both", t("sheets.both")],
          ["patterns", sheets.guide.heading],
          ["payments", t("sheets.payments")],
        ]}
        value={wanted}
        onchoose={(chosen: Wanted) => (wanted = chosen)}
      />
    {/if}
    <Failure reason={opening.failure ?? loaded.failure} />
  </div>
  {#if sheets}
    {const { guide, payments } = $derived(sheets)}
    <div class="printed-sheets">
      {#if wanted !== "payments"}
        <PrintPage kind="patterns" heading={guide.heading} {guide}>
          <Patterns {guide} />
        </PrintPage>
      {/if}
      {#if wanted !== "patterns"}
        <PrintPage kind="payments" heading={t("sheets.payments")} {guide}>
          <Payments {payments} />
        </PrintPage>
      {/if}
    </div>
  {/if}
</Page>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }

  .printed-sheets {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--pad);
  }

  @media print {
    :global(:root:has(.printed-sheets)) {
      background: none;
    }

    :global(:has(> .printed-sheets)),
    .printed-sheets {
      display: block !important;
    }

    .controls {
      display: none;
    }
  }
</style>
