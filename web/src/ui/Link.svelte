<!-- @component A link to pass on: to copy, or to scan. -->
<script lang="ts">
  import { encode } from "uqr";
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import { useLoader } from "#lib/api/loader.svelte.ts";
  import { copyText } from "#lib/clipboard.ts";
  import { api, dataOf } from "#lib/api/client.ts";
  import { t } from "#lib/i18n.ts";

  let { path, label }: { path: string; label: string } = $props();

  const onThisMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

  let copied = $state(false);
  let field: HTMLInputElement;

  const server = onThisMachine ? useLoader(() => dataOf(api.GET("/api/server"))) : null;
  const origin = $derived(server?.data?.address?.replace(/\/$/, "") ?? location.origin);
  const unreachable = $derived(server?.data?.address === null);

  const link = $derived(origin + path);
  const code = $derived(encode(link, { border: 2 }));
  const squares = $derived(
    code.data
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join(""),
  );

  async function copy() {
    field.select();
    copied = await copyText(link);
  }
</script>

<div class="link-card">
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={t("room.qr")}>
    <path d={squares} />
  </svg>
  <div class="text">
    <input
      class="field"
      readonly
      value={link}
      aria-label={label}
      bind:this={field}
      onfocus={() => {
        field.select();
      }}
    />
    <button class="button" onclick={copy}>
      {#if copied}<Check />{:else}<Copy />{/if}{t(copied ? "room.copied" : "room.copy")}
    </button>
  </div>
  {#if unreachable}<p>{t("room.only_here")}</p>{/if}
</div>

<style>
  .link-card {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--gap) 0.8rem;
  }

  /* A camera needs black on white. */
  svg {
    width: max(112px, 7rem);
    border-radius: var(--gap);
    background: #fff;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }

  .text {
    display: grid;
    gap: var(--gap);
  }

  input {
    text-overflow: ellipsis;
  }

  p {
    grid-column: 1 / -1;
    color: var(--quiet);
    font-size: var(--size-small);
  }
</style>
