<!-- @component Checks, in this browser, that each wall is the one whose hash was published. -->
<script lang="ts">
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import type { TableInfo } from "#lib/api/types.ts";
  import { Loader } from "#lib/api/loader.svelte.ts";
  import { proveWalls } from "../api.ts";
  import { t } from "#lib/i18n.ts";
  import { checkWalls } from "./walls.ts";

  let { table }: { table: TableInfo } = $props();

  const verdict = new Loader<string>();

  async function check() {
    const proofs = await proveWalls(table.id);
    const { seen, matching } = checkWalls(table, proofs);
    const match = seen < proofs.length ? "walls.match_in_part" : "walls.match";
    const key = !seen ? "walls.unseen" : matching < seen ? "walls.differ" : match;
    return t(key, { count: seen, wrong: seen - matching, all: proofs.length });
  }
</script>

<p aria-live="polite">
  <button class="link" onclick={() => verdict.load(check)}>
    <ShieldCheck />{t("walls.check")}
  </button>
  <span>{verdict.failure ?? verdict.data}</span>
</p>

<style>
  p {
    font-size: var(--size-note);
    text-align: center;
  }

  span {
    display: block;
  }
</style>
