<!-- @component The followers' link, the keeper's, and the spreadsheet. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Sheet from "#ui/Sheet.svelte";
  import Link from "#ui/Link.svelte";
  import { t } from "#lib/i18n.ts";
  import { csvAddress, scoresheetAddress } from "./api.ts";

  interface Props {
    id: string;
    /** Null for a follower, and empty for a keeper whose browser has forgotten it. */
    secret: string | null;
    onclose: () => void;
  }

  let { id, secret, onclose }: Props = $props();
</script>

<Sheet
  name={t("keeper.share")}
  kicker={t("keeper.share")}
  title={t("keeper.follow")}
  shape="narrow"
  onaside={onclose}
>
  <p>{t("keeper.follow.meaning")}</p>
  <Link path={scoresheetAddress(id)} label={t("keeper.follow.link")} />
  {#if secret !== null}
    <details>
      <summary>{t("keeper.own_link")}</summary>
      {#if secret}
        <p>{t("keeper.own_link.meaning")}</p>
        <Link path={scoresheetAddress(id, secret)} label={t("keeper.own_link")} />
      {:else}
        <p>{t("keeper.own_link.lost")}</p>
      {/if}
    </details>
  {/if}
  <a class="button" href={csvAddress(id)} download><Download />{t("keeper.csv")}</a>
</Sheet>

<style>
  p {
    color: var(--quiet);
  }

  summary {
    align-content: center;
    min-height: var(--tap);
    font-weight: 600;
    cursor: pointer;
  }

  details p {
    margin-bottom: var(--gap);
  }
</style>
