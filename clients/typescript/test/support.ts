import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import type { TestContext } from "node:test";
import { type Account, type Balance, Ledger } from "@credit-ledger/client";

export const url = setting("LEDGER");
export const adminKey = setting("KEY");
export const ledger = new Ledger({ url, credential: adminKey });

export function setting(name: string): string {
  return process.env[name] ?? assert.fail(`${name} is not set. Run the tests with npm test`);
}

/** A new account with one grant, `pay`. */
export async function accountWith(amount: number): Promise<Account> {
  const account = ledger.account(randomUUID());
  await account.grant({ operation_id: "pay", amount });
  return account;
}

/** Available and reserved, as in "3/7". */
export async function fundsOf(account: Account): Promise<string> {
  const { available, reserved } = await account.balance();
  return `${available}/${reserved}`;
}

/** The types of the entries after the first grant. */
export async function historyOf(account: Account): Promise<string[]> {
  return (await account.entries({ order: "asc" }).toArray()).slice(1).map((entry) => entry.type);
}

export async function untilBalance(account: Account, wanted: (balance: Balance) => boolean): Promise<void> {
  for await (const balance of account.watchBalance()) if (wanted(balance)) return;
}

export async function failureOf(call: Promise<unknown>): Promise<unknown> {
  return call.then(
    () => assert.fail("It did not fail"),
    (error: unknown) => error,
  );
}

/** Serves on loopback until the test ends, and returns the origin. */
export async function serve(t: TestContext, listener: RequestListener, port = 0): Promise<string> {
  const server = createServer(listener).listen(port, "127.0.0.1");
  await once(server, "listening");
  t.after(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
