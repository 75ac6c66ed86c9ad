<!-- @component Routes the keys, and notices whether the player is using them. -->
<script lang="ts">
  import { preferences } from "../preferences.svelte.ts";
  import { isForTable, pressShortcut } from "./shortcuts.ts";

  interface Props {
    /** The latest input was a key. */
    inUse: boolean;
    /** Says whether the key was one that reads something out. */
    onread: (key: string) => boolean;
    onescape: () => void;
    /** An arrow was pressed that does not move along the hand or the choices. */
    onarrow: (key: string) => void;
  }

  let { inUse = $bindable(), onread, onescape, onarrow }: Props = $props();

  function route(event: KeyboardEvent) {
    inUse = true;
    if (event.defaultPrevented || !isForTable(event)) return;
    const { key } = event;
    if (key === "Escape") onescape();
    else if (key.startsWith("Arrow") && !(event.target as Element).closest(".scrolling"))
      onarrow(key);
    else if (preferences.keys && !event.repeat && (pressShortcut(key) || onread(key))) {
      event.preventDefault();
    }
  }
</script>

<svelte:window onkeydown={route} onpointerdown={() => (inUse = false)} />
