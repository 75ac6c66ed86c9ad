<script lang="ts">
  import { t } from "#lib/i18n.ts";
</script>

<span class="riichi-stick" role="img" aria-label={t("board.stick")}></span>

<style>
  span {
    display: block;
    width: var(--stick-length, 5rem);
    height: 0.45rem;
    border-radius: 1rem;
    background: radial-gradient(circle, #d0242b 0.14rem, var(--ivory) 0.17rem);
    box-shadow: 0 1px 3px rgb(0 0 0 / 50%);
  }
</style>
