import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { chromium, type Page } from "playwright-core";
import { type Account, Ledger } from "@credit-ledger/client";
import { accountWith, fundsOf, ledger, serve, setting, url } from "./support.js";

const DIST = "/node_modules/@credit-ledger/client/dist";
const STAY_OFFLINE = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

test("a page on another origin, with a browser token", async (t) => {
  const account = await accountWith(100);
  const backend = { key: await newBackendKey() };
  const page = await open(t, await serveSite(t, account, backend));

  await t.test("shows a live balance, as the manual has it", async () => {
    await page.waitForFunction(() => document.querySelector("#credits")?.textContent === "100");
    await account.charge({ operation_id: "export", amount: 10, reason: "private" });
    await page.waitForFunction(() => document.querySelector("#credits")?.textContent === "90");
  });

  await t.test("holds credits, reads the ledger's headers, and gets typed refusals", async () => {
    const seen = await page.evaluate(useTheClient, { url, id: account.id });
    assert.deepEqual(seen, { replayed: true, refusals: ["insufficient_credits", "forbidden"], entries: 4, reasons: 0 });
    assert.equal(await fundsOf(account), "70/20");
  });

  await t.test("gets a new token when its own has ended", async () => {
    const old = backend.key;
    backend.key = await newBackendKey();
    await ledger.request("DELETE", "/v1/keys/{id}", { params: { id: old.id } });
    // The first change may still answer a poll that was waiting.
    for (const [job, left] of [
      ["a", "69"],
      ["b", "68"],
    ] as const) {
      await account.charge({ operation_id: job, amount: 1 });
      await page.waitForFunction((credits) => document.querySelector("#credits")?.textContent === credits, left);
    }
  });
});

/** Runs in the page. */
async function useTheClient(given: { url: string; id: string }) {
  const { Ledger, isRefusal } = await import("@credit-ledger/client");
  const credential = async () => (await fetch("/api/credits-token")).text();
  const account = new Ledger({ url: given.url, credential }).account(given.id);
  const reserve = () => account.authorize({ operation_id: "job", amount: 20 }, { idempotencyKey: "job" });
  const codeOf = (error: unknown) => isRefusal(error) && error.code;
  await reserve();
  const { replayed } = await reserve();
  const tooMuch = { operation_id: "more", amount: 1000 };
  const refusals = [await account.authorize(tooMuch).catch(codeOf), await account.grant(tooMuch).catch(codeOf)];
  const entries = await account.entries({ limit: 2 }).toArray();
  return { replayed, refusals, entries: entries.length, reasons: entries.filter((entry) => "reason" in entry).length };
}

function newBackendKey() {
  return ledger.request("POST", "/v1/keys", { body: { name: "site", scopes: ["read", "authorize", "token"] } });
}

/** The manual's script, the installed package as it is, and a backend that hands out tokens. */
function serveSite(t: TestContext, account: Account, backend: { key: { key: string } }): Promise<string> {
  const script = readFileSync("manual-page.js", "utf8")
    .replace("https://ledger.example.com", url)
    .replace("acme", account.id);
  const html = `<!doctype html><p id="credits"></p>
    <script type="importmap">{"imports": {"@credit-ledger/client": "${DIST}/index.js"}}</script>
    <script type="module">${script}</script>`;
  const modules = new Set(readdirSync(`.${DIST}`).map((name) => `${DIST}/${name}`));
  const newToken = () =>
    new Ledger({ url, credential: backend.key.key }).account(account.id).createToken({ scopes: ["read", "authorize"] });
  return serve(
    t,
    ({ url: path = "" }, response) => {
      if (path === "/api/credits-token") void newToken().then(({ token }) => response.end(token));
      else if (modules.has(path)) response.setHeader("Content-Type", "text/javascript").end(readFileSync(`.${path}`));
      else response.setHeader("Content-Type", "text/html").end(html);
    },
    Number(new URL(setting("PAGE_ORIGIN")).port),
  );
}

async function open(t: TestContext, origin: string): Promise<Page> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--no-first-run", ...STAY_OFFLINE] });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(origin);
  return page;
}
