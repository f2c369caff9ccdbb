// Writes the client's types from the OpenAPI document or, with --check, fails if they are stale.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import openapiTypes, { astToString, type OpenAPI3 } from "openapi-typescript";
import { CHECKOUT, PACKAGE } from "./folders.js";

const FILE = join(PACKAGE, "src/generated/api.ts");

const document = JSON.parse(await readFile(join(CHECKOUT, "docs/openapi.json"), "utf8"), forTypeScript) as OpenAPI3;
const types = astToString(await openapiTypes(document, { alphabetize: true, defaultNonNullable: false }));
const text = `// Made from the ledger's OpenAPI document by \`npm run generate\`. Do not edit.\n\n${types}`;

if (!process.argv.includes("--check")) await writeFile(FILE, text);
else if ((await readFile(FILE, "utf8")) !== text) {
  throw new Error("The client's types are stale. Run: npm --prefix clients/typescript run generate");
}

/** Refusals are thrown, so no endpoint returns them. An open enum lists today's values, and nothing checks it at run time. */
function forTypeScript(name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (name === "responses")
    return Object.fromEntries(Object.entries(value).filter(([status]) => status.startsWith("2")));
  return "x-extensible-enum" in value ? { ...value, enum: value["x-extensible-enum"] } : value;
}
