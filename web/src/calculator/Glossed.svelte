<!-- @component Lets the terms of some rules open their meanings, in whatever it holds. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { followGuide } from "../guide/guide.svelte.ts";
  import type { ChosenRules } from "../protocol.ts";

  let { rules, children }: { rules: ChosenRules; children: Snippet } = $props();

  followGuide(() => rules);
</script>

{@render children()}
