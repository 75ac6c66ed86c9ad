<!-- @component The hand in notation, which follows the tiles and can be typed over. -->
<script lang="ts">
  import { t } from "#lib/i18n.ts";

  interface Props {
    text: string;
    label?: string;
    example?: string;
    /** Answers whether the text could be read. */
    ontype: (text: string, unfinished: boolean) => Promise<boolean>;
    onclear: () => void;
  }

  let {
    text,
    label = t("calculator.type"),
    example = t("calculator.type.example"),
    ontype,
    onclear,
  }: Props = $props();

  /** What has been typed stays as it is until it is finished, or the tiles change it. */
  let draft = $state<string | null>(null);
  let field: HTMLInputElement;
  let wasRead = Promise.resolve(true);

  $effect(() => {
    if (text !== draft && document.activeElement !== field) draft = null;
  });

  function type() {
    draft = field.value;
    wasRead = ontype(draft, true);
  }

  /** Asking again about text that was read would disable the very button being pressed. */
  async function finish() {
    const typed = field.value;
    if (((await wasRead) || (await ontype(typed, false))) && draft === typed) draft = null;
  }
</script>

<div>
  <input
    bind:this={field}
    class="field"
    aria-label={label}
    placeholder={example}
    autocapitalize="none"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="done"
    maxlength="200"
    value={draft ?? text}
    oninput={type}
    onchange={finish}
  />
  <button
    class="link"
    onclick={() => {
      draft = null;
      onclear();
    }}
  >
    {t("calculator.clear")}
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
  }

  .field::placeholder {
    color: var(--quiet);
    font-size: var(--size-note);
  }

  .link {
    flex: none;
    font-size: var(--size-note);
  }
</style>
