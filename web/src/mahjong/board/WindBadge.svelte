<script lang="ts">
  import type { Wind } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";

  let { wind }: { wind: Wind } = $props();
</script>

<span class={{ dealer: wind === "E" }} role="img" aria-label={t(`wind.${wind}`)}>
  {t(`wind.${wind}.letter`)}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 0.35em;
    background: var(--felt-edge);
    color: var(--ivory);
    font-weight: 700;
    line-height: 1;
  }

  .dealer {
    background: var(--red);
  }
</style>
