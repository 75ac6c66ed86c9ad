<script lang="ts">
  import Tile from "./tiles/Tile.svelte";
</script>

<main>
  <h1>Eastwind</h1>
  <Tile tile="1z" label="East" />
</main>
