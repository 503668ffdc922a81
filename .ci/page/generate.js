// Turns the schemas that schema.py prints, on standard input, into declarations in generated/.

import { mkdir, writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";

import { compile } from "json-schema-to-typescript";

const FOLDER = new URL("generated/", import.meta.url);
const HEADS = {
  actions: "",
  contract: `
    import type { Action } from "./actions";
    declare const offered: unique symbol;
    /** The page can send one back, but neither read it nor make one up. */
    export type OfferedAction = { readonly [offered]: true };`,
};

// The converter knows only an older draft's tuples, and would spell out every length that a bounded list can have.
function forConverter(_, schema) {
  if (schema?.type !== "array") return schema;
  const { prefixItems, minItems, maxItems, ...rest } = schema;
  return prefixItems ? { ...rest, items: prefixItems, minItems, maxItems } : rest;
}

const schemas = JSON.parse(await text(process.stdin), forConverter);
await mkdir(FOLDER, { recursive: true });
for (const [name, schema] of Object.entries(schemas)) {
  const options = { additionalProperties: false, bannerComment: HEADS[name] };
  await writeFile(new URL(`${name}.d.ts`, FOLDER), await compile(schema, name, options));
}
