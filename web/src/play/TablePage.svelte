<!-- @component Joins a table to its socket, and says what is wrong with the line. -->
<script lang="ts">
  import { socketAddress } from "../api.ts";
  import { preferences } from "../preferences.svelte.ts";
  import type { Advice } from "../protocol.ts";
  import { say } from "../words.ts";
  import { TableSocket } from "./socket.svelte.ts";
  import Table from "./Table.svelte";

  let { id }: { id: string } = $props();

  const socket = $derived(new TableSocket(socketAddress(id)));
  const notice = $derived(socket.away ? say("play.away") : socket.refusal);

  $effect(() => {
    const opened = socket;
    opened.open();
    return () => {
      opened.close();
    };
  });

  $effect(() => {
    socket.setPace(preferences.pace);
  });

  /** The top layer is the only place above an open result. */
  function raise(element: HTMLElement) {
    element.showPopover();
  }
</script>

{#if socket.update && !socket.denial}
  <Table
    update={socket.update}
    lastResult={socket.lastResult}
    advice={socket.advice}
    answered={socket.answered}
    onact={(action: string) => {
      socket.act(action);
    }}
    onask={(question: Advice["question"]) => {
      socket.ask(question);
    }}
    oncontinue={() => {
      socket.continue();
    }}
  />
{:else}
  <main>
    <h1>{say("name")}</h1>
    <p>{socket.denial ?? say("play.connecting")}</p>
    <a class={["button", { primary: socket.denial }]} href="/">{say("go_home")}</a>
  </main>
{/if}

{#if notice && !socket.denial}
  <p class="notice paper" role="alert" popover="manual" {@attach raise}>{notice}</p>
{/if}

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1.2rem;
    height: 100dvh;
    padding: 1rem;
    text-align: center;
    animation: wait 0.3s 0.3s backwards;
  }

  h1 {
    color: var(--gold);
    font-size: 2.5rem;
  }

  .notice {
    max-width: 92vw;
    margin: 0.8rem auto auto;
    padding: 0.55rem 1.1rem;
    border: 0;
    border-radius: 0.8rem;
    box-shadow: 0 0.3rem 1.5rem rgb(0 0 0 / 50%);
    font-size: 0.92rem;
    animation: wait 0.3s;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }
</style>
