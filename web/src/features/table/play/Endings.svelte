<!-- @component Opens the result and the standings, and offers them again once put aside. -->
<script lang="ts">
  import ChatButton from "../friends/ChatButton.svelte";
  import Banner from "../friends/Banner.svelte";
  import type { ResultSheet, Sentence, Update } from "#lib/api/types.ts";
  import Result from "#mahjong/result/Result.svelte";
  import Standings from "./Standings.svelte";
  import { useSocket } from "../socket/socket.svelte.ts";
  import { preferences } from "#lib/preferences.svelte.ts";
  import { play } from "./sounds.ts";
  import { t } from "#lib/i18n.ts";

  interface Props {
    update: Update;
    lastResult: ResultSheet | null;
    notes: Sentence[];
    locked: boolean;
  }

  let { update, lastResult, notes, locked }: Props = $props();

  // Time to hear the call and see the hands turn over.
  const RESULT_AFTER_MS = 1300;

  const socket = useSocket();
  const goesOn = $derived(update.stage === "result" && !update.watching);
  const waitingFor = $derived(
    (locked &&
      socket.room?.members.filter(
        (each) => !each.level && each.present && !each.has_stand_in && !each.has_continued,
      )) ||
      [],
  );

  const stage = $derived(update.stage);
  const hasNews = $derived(
    socket.own?.has_stand_in === true ||
      socket.offers.due !== undefined ||
      socket.notices.length > 0,
  );
  const warnings = $derived(update.status.filter(({ tone }) => tone === "warning"));
  let showing = $state<"result" | "standings" | null>(null);
  let putAside = $state(false);

  export function review() {
    showing = "result";
  }

  export function isOpen() {
    return showing !== null;
  }

  function close() {
    showing = null;
    putAside = stage !== "playing";
  }

  let arriving = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  $effect(() => {
    showing = stage === "over" ? "standings" : null;
    putAside = false;
    const delay = arriving ? 0 : RESULT_AFTER_MS;
    arriving = false;
    if (stage !== "result") return;
    timer = setTimeout(announce, delay);
    return stopWaiting;
  });

  function stopWaiting() {
    clearTimeout(timer);
    timer = undefined;
  }

  function announce() {
    stopWaiting();
    review();
    if (preferences.sound && lastResult?.payments.length) play("payment");
  }

  /** A tap, Enter or Space goes straight to the result, and does nothing else. */
  function skipWait(event: MouseEvent | KeyboardEvent) {
    const isSkip = "key" in event ? /^(Enter| )$/.test(event.key) && !event.repeat : true;
    if (
      timer === undefined ||
      !isSkip ||
      (event.target as Element).closest(".menu, dialog, form, a")
    )
      return;
    event.preventDefault();
    announce();
  }
</script>

<svelte:document onclick={skipWait} onkeydown={skipWait} />

{#snippet banner()}<Banner docked />{/snippet}

{#if showing === "result" && lastResult}
  <Result
    sheet={lastResult}
    players={update.board.players}
    notes={stage === "result" ? (notes.length ? notes : warnings) : []}
    {locked}
    waitingFor={waitingFor.map(({ name }) => name)}
    oncontinue={() => {
      if (goesOn) socket.continue();
      else close();
    }}
    ontakeback={goesOn && update.table.id && update.table.rules.practice
      ? () => {
          socket.takeBack();
        }
      : undefined}
    onaside={close}
    banner={hasNews && stage !== "over" ? banner : undefined}
  >
    {#if socket.room}<ChatButton docked />{/if}
  </Result>
{:else if showing === "standings" && update.standings}
  <Standings
    placings={update.standings}
    players={update.board.players}
    table={update.table}
    watching={update.watching}
    onaside={close}
  />
{:else if putAside}
  <button
    class="button primary"
    onclick={() => (showing = stage === "over" ? "standings" : "result")}
  >
    {t(stage === "over" ? "play.show_standings" : "play.show_result")}
  </button>
{/if}
