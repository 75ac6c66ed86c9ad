<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Page from "../controls/Page.svelte";
  import { say } from "../words.ts";
  import { ScoreBook } from "./book.svelte.ts";
  import Evening from "./Evening.svelte";
  import Start from "./Start.svelte";

  let { id }: { id: string } = $props();

  const book = untrack(() => (id ? new ScoreBook(id) : null));

  onMount(() => book?.follow());
</script>

{#if !book}
  <Start />
{:else if book.evening}
  <Evening {book} evening={book.evening} />
{:else if book.trouble}
  <Page title={say("keeper.title")}>
    <p role="alert">{book.trouble}</p>
    <a href="/keeper">{say("keeper.start")}</a>
  </Page>
{/if}
