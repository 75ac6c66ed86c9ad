import { mkdirSync, writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { favicon, homeScreenIcon, ICON_SIZES, manifest } from "./icons.ts";
import { licences } from "./licences.ts";
import { TILE_SETS } from "./sets.ts";
import { sprite } from "./sprite.ts";

const GENERATED = new URL("../generated/", import.meta.url);

/** Draws the art into `generated/`, where Vite hashes and serves it like any other asset. */
export function tileArt(): Plugin {
  return {
    name: "eastwind:tile-art",
    buildStart() {
      mkdirSync(GENERATED, { recursive: true });
      for (const [name, set] of Object.entries(TILE_SETS)) {
        writeFileSync(new URL(`tiles-${name}.svg`, GENERATED), sprite(set));
      }
      writeFileSync(new URL("favicon.svg", GENERATED), favicon());
    },
    async generateBundle() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      emit("licences.txt", licences());
      emit("manifest.json", manifest());
      for (const size of ICON_SIZES) emit(`icon-${size}.png`, await homeScreenIcon(size));
    },
  };
}
