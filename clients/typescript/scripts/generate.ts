import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import openapiTypes, { astToString, type OpenAPI3 } from "openapi-typescript";
import { PACKAGE } from "./folders.js";
import type { RunningLedger } from "./ledger.js";

const FILE = join(PACKAGE, "src/generated/api.ts");

export async function generate(ledger: RunningLedger): Promise<void> {
  await writeFile(FILE, await typesOf(ledger));
}

export async function checkGenerated(ledger: RunningLedger): Promise<void> {
  if ((await readFile(FILE, "utf8")) !== (await typesOf(ledger))) {
    throw new Error("The client's types are stale. Run: npm --prefix clients/typescript run generate");
  }
  console.log("The generated types match the OpenAPI document.");
}

async function typesOf(ledger: RunningLedger): Promise<string> {
  const response = await fetch(`${ledger.url}/v3/api-docs`);
  if (!response.ok) throw new Error(`The OpenAPI document was refused: ${await response.text()}`);
  const document = JSON.parse(await response.text(), withoutRefusals) as OpenAPI3;
  const types = await openapiTypes(document, { alphabetize: true, defaultNonNullable: false });
  return `// Made from the ledger's OpenAPI document by \`npm run generate\`. Do not edit.\n\n${astToString(types)}`;
}

/** Refusals are thrown, so they are no part of what an endpoint returns. */
function withoutRefusals(name: string, value: unknown): unknown {
  return name === "responses"
    ? Object.fromEntries(Object.entries(value as object).filter(([status]) => status.startsWith("2")))
    : value;
}
