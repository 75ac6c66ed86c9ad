// Writes the page's types from the server's schema.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";

const PYTHON = fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
const GENERATED = new URL("../generated/", import.meta.url);

/**
 * The generator knows tuples only by their older keyword, and makes an alias of every title.
 * @param {string} _key
 * @param {unknown} node
 */
function adapt(_key, node) {
  if (typeof node !== "object" || node === null || Array.isArray(node)) return node;
  const { prefixItems, ...schema } = /** @type {Record<string, unknown>} */ (node);
  if (prefixItems) schema.items = prefixItems;
  if (typeof schema.title === "string") delete schema.title;
  return schema;
}

const text = execFileSync(PYTHON, ["-m", "eastwind.server.protocol"], { encoding: "utf8" });
/** @type {unknown} */
const schema = JSON.parse(text, adapt);
const types = await compile(/** @type {Parameters<typeof compile>[0]} */ (schema), "Protocol");
mkdirSync(GENERATED, { recursive: true });
writeFileSync(new URL("protocol.ts", GENERATED), types);
