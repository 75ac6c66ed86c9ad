import { MediaQuery } from "svelte/reactivity";

/** The desktop's table is shown, with a column beside it. */
export const isWide = new MediaQuery("(orientation: landscape) and (min-height: 500px)");
