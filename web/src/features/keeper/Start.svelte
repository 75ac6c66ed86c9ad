<!-- @component The names and a rule set. -->
<script lang="ts">
  import Dices from "@lucide/svelte/icons/dices";
  import Failure from "#ui/Failure.svelte";
  import { Redirect } from "#lib/redirect.svelte.ts";
  import Page from "#ui/Page.svelte";
  import { t } from "#lib/i18n.ts";
  import { forgetStart, scoresheetAddress, startSession } from "./api.ts";
  import { lastPlayers, filledNames } from "./players/last-players.svelte.ts";
  import Scoresheets from "./Scoresheets.svelte";
  import Names from "./players/Names.svelte";
  import RuleChoice from "./players/RuleChoice.svelte";

  const redirect = new Redirect();

  function start() {
    redirect.to(async () => {
      const { id, key } = await startSession({ ...lastPlayers, names: filledNames() });
      forgetStart();
      return scoresheetAddress(id, key);
    });
  }
</script>

<Page title={t("keeper.title")} lead={t("keeper.lead")}>
  <div class="columns">
    <div class="seats">
      <Names bind:names={lastPlayers.names} east={0} />
      <a class="link" href="/setup"><Dices />{t("keeper.set_up")}</a>
    </div>
    <RuleChoice />
  </div>
  <div class="go">
    <Failure reason={redirect.failure} />
    <button class="button primary" disabled={redirect.busy || !lastPlayers.preset} onclick={start}>
      {t("keeper.start")}
    </button>
  </div>
  <Scoresheets />
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0 2rem;
  }

  .seats {
    display: grid;
    grid-template: 1fr auto / 100%;
    gap: 0.2rem;
  }

  a {
    justify-self: center;
  }

  .go {
    position: sticky;
    bottom: var(--gap);
    display: grid;
    justify-self: center;
    gap: 0.4rem;
    width: min(100%, 24rem);
  }

  .primary {
    min-height: 3.25rem;
    font-size: var(--size-lead);
  }

  .go :global(.failure) {
    padding: var(--gap);
    border-radius: var(--radius);
    background: var(--chosen);
  }

  @media (max-height: 499px) {
    .go {
      position: static;
    }
  }
</style>
