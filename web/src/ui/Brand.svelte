<!-- @component The name and its tile, which lead home. -->
<script lang="ts">
  import mark from "../../generated/favicon.svg";
  import { t } from "#lib/i18n.ts";
</script>

<a class="brand" href="/"><img src={mark} alt="" />{t("name")}</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: var(--tap);
    color: var(--gold);
    font: 600 var(--size-heading) var(--display);
    text-decoration: none;
  }

  img {
    width: 1.25em;
    height: 1.25em;
  }
</style>
