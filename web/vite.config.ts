import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import { tileArt } from "./art/plugin.ts";

export default defineConfig({
  base: "/",
  plugins: [tileArt(), svelte()],
  build: {
    outDir: "../src/eastwind/server/static",
    emptyOutDir: true,
    // Neither <use> nor a strict content security policy accepts a data: URL.
    assetsInlineLimit: 0,
  },
  test: { include: ["{art,src}/**/*.test.ts"] },
});
