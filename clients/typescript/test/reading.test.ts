import assert from "node:assert/strict";
import { suite, test } from "node:test";
import { NoAnswerError } from "@credit-ledger/client";
import { through } from "./proxy.js";
import { accountWith, ledger } from "./support.js";

suite("lists and the watched balance", { concurrency: true }, () => {
  test("a list walks every page with its filter, and fetches no more than is used", async (t) => {
    const { id } = await accountWith(100);
    const charge = (job: string) => ({ account: id, path: "charges", body: { operation_id: job, amount: 1 } }) as const;
    await ledger.batch(["a", "b", "c", "d", "e"].map(charge));
    const { client, seen } = await through(t, ({ forward }) => forward());
    const charges = client.account(id).entries({ type: "charged", limit: 2 });

    assert.equal((await charges.toArray()).map((entry) => entry.operation_id).join(""), "edcba");
    seen.length = 0;
    for await (const entry of charges) if (entry.operation_id === "d") break;
    assert.ok(seen.length > 0 && seen.every((request) => !request.path.includes("cursor")));
  });

  test("the feed of events, which always has a next cursor, ends when it has caught up", async () => {
    const { id } = await accountWith(1);

    const events = await ledger.list("/v1/events", { query: { limit: 1000 } }).toArray();
    assert.equal(events.filter((entry) => entry.account === id).length, 1);
  });

  test("a search goes on past a page that found nothing", async (t) => {
    const account = await accountWith(1);
    await account.charge({ operation_id: account.id, amount: 1 });
    const { client } = await through(t, ({ index, forward }) =>
      index === 0 ? Response.json({ data: [], next_cursor: "" }) : forward(),
    );

    const found = await client.list("/v1/operations/{id}/accounts", { params: { id: account.id } }).toArray();
    assert.deepEqual(found, [await account.balance()]);
  });

  test("a watch gives the balance now and after each change, across lost connections", async (t) => {
    const account = await accountWith(10);
    const { client } = await through(t, ({ index, forward }) => (index === 1 || index === 2 ? "close" : forward()));
    const shown: number[] = [];

    for await (const { available, sequence } of client.account(account.id).watchBalance()) {
      if (shown.push(available) === 3) break;
      await account.charge({ operation_id: `job-${sequence}`, amount: 3 });
    }
    assert.deepEqual(shown, [10, 7, 4]);
  });

  test("a watch repeats no balance, does not spin on empty answers, and ends quietly with its signal", async (t) => {
    const account = await accountWith(10);
    const unchanged = await account.balance();
    const stop = new AbortController();
    const { client, seen } = await through(t, ({ index }) => {
      if (index < 3) return Response.json(unchanged);
      stop.abort();
      return "hang";
    });
    const shown: number[] = [];

    for await (const balance of client.account(account.id).watchBalance(stop)) shown.push(balance.available);
    assert.deepEqual(shown, [10]);
    assert.ok((seen[3]?.at ?? 0) - (seen[0]?.at ?? 0) > 1_900);
  });

  test("a watch that never connects says so", async (t) => {
    const { client } = await through(t, () => "close", { retryForMs: 200 });

    await assert.rejects(client.account("acme").watchBalance().next(), NoAnswerError);
  });
});
