<script lang="ts">
  import Home from "./home/Home.svelte";
  import TablePage from "./play/TablePage.svelte";

  const tableId = /^\/table\/([^/]+)/.exec(location.pathname)?.[1];
</script>

{#if tableId}
  <TablePage id={tableId} />
{:else}
  <Home />
{/if}
