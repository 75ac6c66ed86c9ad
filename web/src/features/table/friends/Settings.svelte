<!-- @component The clock, the help and the listing: the host's to set, and the others' to read. -->
<script lang="ts">
  import Pills from "#ui/Pills.svelte";
  import { useSocket } from "../socket/socket.svelte.ts";
  import { OPTIONS } from "#lib/preferences.svelte.ts";
  import type { Clock, RoomInfo, RoomSettings } from "#lib/api/types.ts";
  import { t } from "#lib/i18n.ts";

  let { room }: { room: RoomInfo } = $props();

  type Help = RoomSettings["help"];

  const CLOCKS = [
    null,
    { seconds: 5, bank: 20 },
    { seconds: 15, bank: 60 },
    { seconds: 60, bank: 120 },
  ];

  const socket = useSocket();
  const { clock, help, listed } = $derived(room.settings);

  const nameOf = (clock: Clock | null) =>
    clock ? t("clock.setting", { ...clock }) : t("clock.off");

  function change(changes: Partial<RoomSettings>) {
    socket.request({ type: "settings", settings: { ...room.settings, ...changes } });
  }
</script>

<dl>
  <dt class="caption">{t("clock.title")}</dt>
  <dd>
    {#if room.is_host}
      <Pills
        label={t("clock.title")}
        choices={CLOCKS.map((each): [string, string] => [nameOf(each), nameOf(each)])}
        value={nameOf(clock)}
        onchoose={(name: string) => {
          change({ clock: CLOCKS.find((each) => nameOf(each) === name) ?? null });
        }}
      />
    {:else}{nameOf(clock)}{/if}
    {#if clock}<small>{t("clock.meaning", { ...clock })}</small>{/if}
  </dd>
  <dt class="caption">{t("room.help")}</dt>
  <dd>
    {#if room.is_host}
      <Pills
        label={t("room.help")}
        choices={OPTIONS.help.map((each): [Help, string] => [each, t(`customize.help.${each}`)])}
        value={help}
        onchoose={(help: Help) => {
          change({ help });
        }}
      />
    {:else}{t(`customize.help.${help}`)}{/if}
  </dd>
</dl>
{#if room.is_host}
  <label>
    <input
      class="switch"
      type="checkbox"
      role="switch"
      checked={listed}
      onchange={({ currentTarget }) => {
        change({ listed: currentTarget.checked });
      }}
    />
    {t("room.listed")}
  </label>
{:else if listed}<small>{t("room.is_listed")}</small>{/if}
{#if room.you !== null && (room.host_is_away || !room.members.some(({ is_host }) => is_host))}
  <small>
    {t(room.host_is_away ? "room.host_away" : "room.host_unseated")}
    <button class="link" onclick={() => socket.request({ type: "host" })}>
      {t("room.take_host")}
    </button>
  </small>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: min-content minmax(0, 1fr);
    align-items: baseline;
    gap: var(--gap) 0.7rem;
    font-size: var(--size-note);
  }

  dd small {
    margin-top: 0.2rem;
  }

  small {
    display: block;
    color: var(--quiet);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--gap);
    min-height: var(--tap);
    font-size: var(--size-note);
    cursor: pointer;
  }
</style>
