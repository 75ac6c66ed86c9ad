import { mkdirSync, writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { favicon } from "./favicon.ts";
import { licences } from "./licences.ts";
import { traditional } from "./palette.ts";
import { sprite } from "./sprite.ts";

const GENERATED = new URL("../generated/", import.meta.url);

/** Draws the art into `generated/`, where Vite hashes and serves it like any other asset. */
export function tileArt(): Plugin {
  return {
    name: "eastwind:tile-art",
    buildStart() {
      mkdirSync(GENERATED, { recursive: true });
      writeFileSync(new URL("tiles-traditional.svg", GENERATED), sprite(traditional));
      writeFileSync(new URL("favicon.svg", GENERATED), favicon(traditional));
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source: licences() });
    },
  };
}
