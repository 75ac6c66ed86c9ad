import { readFileSync } from "node:fs";
import { FONTS } from "./glyphs.ts";

/** The packages of which something ends up in the built page. */
const SHIPPED = [
  ...Object.values(FONTS).map(({ title, id }) => ({
    title: `${title} (characters on the tiles)`,
    file: `@fontsource/${id}/LICENSE`,
  })),
  { title: "Figtree", file: "@fontsource-variable/figtree/LICENSE" },
  { title: "Fraunces", file: "@fontsource/fraunces/LICENSE" },
  { title: "Lucide", file: "@lucide/svelte/LICENSE" },
  { title: "noble-hashes", file: "@noble/hashes/LICENSE" },
  { title: "openapi-fetch", file: "openapi-fetch/LICENSE" },
  { title: "uqr", file: "uqr/LICENSE" },
  { title: "Svelte", file: "svelte/LICENSE.md" },
];

export function licences(): string {
  return SHIPPED.map(({ title, file }) => {
    const notice = readFileSync(new URL(`../node_modules/${file}`, import.meta.url), "utf8");
    return `${title}\n${"=".repeat(title.length)}\n\n${notice.trim()}\n`;
  }).join("\n\n");
}
