<!-- @component A choice of the player who threw a tile. -->
<script lang="ts">
  import type { PlayerFields } from "#lib/api/types.ts";
  import Pills from "#ui/Pills.svelte";

  interface Props {
    label: string;
    players: PlayerFields[];
    side: string | undefined;
    onchoose: (side: string) => void;
  }

  let { label, players, side, onchoose }: Props = $props();
</script>

<div>
  <span class="caption" aria-hidden="true">{label}</span>
  <Pills {label} choices={players.map((each) => [each.side, each.name])} value={side} {onchoose} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--gap);
    font-size: var(--size-note);
  }
</style>
