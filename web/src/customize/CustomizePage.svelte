<script lang="ts">
  import Page from "../controls/Page.svelte";
  import { followGuide } from "../guide/guide.svelte.ts";
  import { say } from "../words.ts";
  import Customize from "./Customize.svelte";

  followGuide(() => ({ preset: "riichi", changes: {} }));
</script>

<Page title={say("customize.title")} lead={say("customize.lead")}><Customize /></Page>
