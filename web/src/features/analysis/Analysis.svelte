<!-- @component A position on the table. A move can be tried, and then made. -->
<script lang="ts">
  import { followGuide } from "#features/rules/guide.svelte.ts";
  import { candidateFor } from "#features/table/coach/bars.ts";
  import Panel from "#features/table/coach/Panel.svelte";
  import Hand from "#features/table/play/Hand.svelte";
  import Layout from "#features/table/play/Layout.svelte";
  import RulesMenu from "#features/table/play/RulesMenu.svelte";
  import type { PositionAnalysis } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";
  import Board from "#mahjong/board/Board.svelte";
  import { provideHighlights, tileUnder } from "#mahjong/tiles/highlights.ts";
  import type { Address } from "./address.svelte.ts";
  import Advice from "./Advice.svelte";
  import Assumed from "./Assumed.svelte";
  import DrawSheet from "./DrawSheet.svelte";
  import PlayOnSheet from "./PlayOnSheet.svelte";
  import ShareSheet from "./ShareSheet.svelte";

  interface Props {
    analysis: PositionAnalysis;
    address: Address;
    /** The next position is on its way. */
    busy: boolean;
  }

  let { analysis, address, busy }: Props = $props();

  /** What has been tried holds only for the analysis that it was tried in. */
  let tried = $state.raw<{ in: PositionAnalysis; action: string; lifted: number | null }>();
  let sheet = $state<"draw" | "play_on" | "share" | null>(null);
  let pointed = $state<number | null>(null);
  let pointedOnBoard = $state<string | null>(null);

  const candidates = $derived(analysis.moves.map(({ candidate }) => candidate));
  const current = $derived(tried?.in === analysis ? tried : undefined);
  const move = $derived(
    analysis.moves.find(({ candidate }) => candidate.action === current?.action) ??
      analysis.moves[0],
  );
  const suggested = $derived(
    analysis.hand.findLast(({ tile }) => candidateFor(tile, candidates.slice(0, 1)))?.discard,
  );

  followGuide(() => analysis.rules);
  provideHighlights({
    get dora() {
      return analysis.board.dora;
    },
    get pointed() {
      return pointedOnBoard;
    },
  });

  function lift(index: number | null) {
    const held = analysis.hand[index ?? -1];
    const action = held?.discard && candidateFor(held.tile, candidates)?.action;
    if (action) tried = { in: analysis, action, lifted: index };
  }

  function goOn(position: string | null | undefined) {
    sheet = null;
    if (position && !busy) address.push(position, { canUndo: true });
  }

  const close = () => (sheet = null);
</script>

<svelte:head><title>{t("analysis.title")} · {t("name")}</title></svelte:head>
<svelte:document onpointerover={(event: Event) => (pointedOnBoard = tileUnder(event))} />
<svelte:window onpopstate={close} />

<Layout handSize={analysis.board.hand_size} guided>
  {#snippet tiles()}
    <Hand
      tiles={analysis.hand}
      {candidates}
      declaring={false}
      suggested={suggested?.action ?? null}
      confirming
      locked={busy}
      bind:pointed
      bind:lifted={() => current?.lifted ?? null, lift}
      ondiscard={() => {
        goOn(move?.position);
      }}
    />
  {/snippet}

  {#snippet controls()}
    <div class="actions">
      <button
        class="button"
        onclick={() => {
          address.push(address.position, { isEditing: true });
        }}
      >
        {t("analysis.edit")}
      </button>
      {#each ["play_on", "share"] as const as name (name)}
        <button class="button" disabled={busy} onclick={() => (sheet = name)}>
          {t(`analysis.${name}`)}
        </button>
      {/each}
    </div>
  {/snippet}

  {#snippet coach()}
    <Panel label={t("analysis.advice")} steady>
      <Advice
        {analysis}
        {move}
        ontry={(action: string) => (tried = { in: analysis, action, lifted: null })}
      />
      <Assumed sentences={analysis.assumed} />
      {#snippet buttons()}
        {#if address.canUndo}
          <button
            class="button"
            onclick={() => {
              history.back();
            }}
          >
            {t("analysis.undo")}
          </button>
        {/if}
        {#if move?.position}
          <button
            class="button primary"
            disabled={busy}
            onclick={() => {
              goOn(move.position);
            }}
          >
            {t("analysis.make")}
          </button>
        {:else if analysis.draws.length}
          <button class="button primary" disabled={busy} onclick={() => (sheet = "draw")}>
            {t("analysis.draw")}
          </button>
        {/if}
      {/snippet}
    </Panel>
  {/snippet}

  {#snippet board()}<Board board={analysis.board} />{/snippet}

  {#snippet menu()}
    <RulesMenu kicker={t("analysis.title")} rules={analysis}>
      <a class="button" href="/analysis">{t("analysis.start_again")}</a>
    </RulesMenu>
  {/snippet}

  <h1 class="for-readers">{t("analysis.title")}</h1>
</Layout>

{#if sheet === "draw"}<DrawSheet draws={analysis.draws} onchoose={goOn} onclose={close} />
{:else if sheet === "play_on"}<PlayOnSheet {analysis} position={address.position} onclose={close} />
{:else if sheet === "share"}<ShareSheet position={address.position} onclose={close} />{/if}

<style>
  .actions {
    display: flex;
    gap: 0.3rem;
  }

  .actions .button {
    flex: 1;
    padding: 0 0.5em;
    font-size: var(--size-note);
  }
</style>
