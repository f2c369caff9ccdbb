import assert from "node:assert/strict";
import { suite, test } from "node:test";
import { isRefusal, Ledger, NoAnswerError, type Schemas } from "@credit-ledger/client";
import { losing, through } from "./proxy.js";
import { accountWith, adminKey, failureOf, fundsOf, historyOf, url } from "./support.js";

const JOB = { operation_id: "job", amount: 3 };

suite("retries", { concurrency: true }, () => {
  for (const fate of ["close", "cut short", "hang", new Response("Bad gateway", { status: 502 })] as const) {
    test(`a charge whose answer is lost (${typeof fate === "string" ? fate : "502"}) is made once`, async (t) => {
      const account = await accountWith(10);
      const { client, seen } = await through(t, losing(1, fate), { timeoutMs: 3_000, retryForMs: 60_000 });

      assert.equal((await client.account(account.id).charge(JOB)).type, "charged");
      assert.ok(seen.length >= 2);
      assert.equal(new Set(seen.map(({ key, body }) => `${key ?? assert.fail()} ${body}`)).size, 1);
      assert.deepEqual(await historyOf(account), ["charged"]);
    });
  }

  for (const [form, header] of [
    ["seconds", () => "2"],
    ["a date", () => new Date(Date.now() + 3_000).toUTCString()],
  ] as const) {
    test(`Retry-After is honoured, as ${form}`, async (t) => {
      const busy = () => new Response(null, { status: 429, headers: { "Retry-After": header() } });
      const { client, seen } = await through(t, ({ index, forward }) => (index === 0 ? busy() : forward()));

      await client.account((await accountWith(10)).id).charge(JOB);
      assert.ok((seen[1]?.at ?? 0) - (seen[0]?.at ?? 0) >= 2_000);
    });
  }

  test("a read that is refused with too_many_requests is sent again", async (t) => {
    const headers = { "Content-Type": "application/problem+json" };
    const refusal = new Response(JSON.stringify({ status: 429, code: "too_many_requests" }), { status: 429, headers });
    const { client, seen } = await through(t, ({ index, forward }) => (index === 0 ? refusal : forward()));

    assert.equal((await client.account((await accountWith(10)).id).balance()).available, 10);
    assert.equal(seen.length, 2);
  });

  test("a Retry-After beyond the client's patience ends the call", async (t) => {
    const { client, seen } = await through(
      t,
      () => new Response(null, { status: 503, headers: { "Retry-After": "3600" } }),
    );

    await assert.rejects(client.account("acme").charge(JOB), NoAnswerError);
    assert.equal(seen.length, 1);
  });

  test("giving up names the key, with which the outcome can be learnt", async (t) => {
    const account = await accountWith(10);
    const { client } = await through(t, losing(Infinity), { retryForMs: 300 });

    const error = await failureOf(client.account(account.id).charge(JOB));
    assert.ok(error instanceof NoAnswerError);
    assert.equal((await account.charge(JOB, { idempotencyKey: error.idempotencyKey })).replayed, true);
  });

  test("being turned away after a lost answer is not taken for a refusal of the write", async (t) => {
    const account = await accountWith(10);
    const { client } = await through(t, async ({ index, forward }) =>
      index === 0 ? forward().then(() => "close" as const) : fetch(`${url}/v1/me`),
    );

    const error = await failureOf(client.account(account.id).charge(JOB));
    assert.ok(error instanceof NoAnswerError && isRefusal(error.cause, "unauthenticated"));
  });

  test("a decline, a write with no key and a redirect are each sent once", async (t) => {
    const { id } = await accountWith(1);
    const declining = await through(t, losing(0));
    const lossy = await through(t, losing(1));
    const moved = await through(t, ({ path }) => Response.redirect(url + path, 301));

    await assert.rejects(declining.client.account(id).charge(JOB), { code: "insufficient_credits" });
    await assert.rejects(
      lossy.client.request("POST", "/v1/keys", { body: { name: id, scopes: ["read"] } }),
      NoAnswerError,
    );
    await assert.rejects(moved.client.account(id).grant(JOB), /status 301, is not the ledger's/);
    assert.deepEqual([declining.seen.length, lossy.seen.length, moved.seen.length], [1, 1, 1]);
  });

  test("a signal ends a call with its own reason", async (t) => {
    const stop = new AbortController();
    const { client } = await through(t, () => {
      stop.abort(new Error("Enough"));
      return "hang";
    });

    await assert.rejects(client.account("acme").balance({}, { signal: stop.signal }), /^Error: Enough$/);
  });

  test("calls share one new credential after a 401, and a failure to get it is tried again", async () => {
    const { id } = await accountWith(10);
    const supply = ["expired", new Error("The backend is down"), adminKey];
    const credential = () => {
      const next = supply.shift() ?? assert.fail("It was asked too often");
      return typeof next === "string" ? next : Promise.reject(next);
    };
    const account = new Ledger({ url, credential }).account(id);

    assert.deepEqual(await Promise.all([fundsOf(account), fundsOf(account)]), ["10/0", "10/0"]);
    await assert.rejects(new Ledger({ url, credential: () => "wrong" }).account(id).balance(), { status: 401 });
  });

  test("a batch whose answer is lost is made once", async (t) => {
    const account = await accountWith(10);
    await account.authorize(JOB);
    const { client } = await through(t, losing(1));
    const more = { account: account.id, path: "reservations/job/extend", body: { amount: 1 } } as const;

    assert.deepEqual(
      (await client.batch([more, more])).map((result) => result.replayed),
      [true, true],
    );
    assert.equal(await fundsOf(account), "5/5");
  });

  test("a batch that was given up is made once when it is repeated with the error's key", async (t) => {
    const account = await accountWith(10);
    await account.authorize(JOB);
    const { client } = await through(t, losing(1));
    const more = { account: account.id, path: "reservations/job/extend", body: { amount: 1 } } as const;

    const error: unknown = await client.batch([more, more], { retryForMs: 0 }).catch((failure: unknown) => failure);
    assert.ok(error instanceof NoAnswerError);
    await client.batch([more, more], { idempotencyKey: error.idempotencyKey });
    assert.equal(await fundsOf(account), "5/5");
  });

  test("only the commands of a batch that were put off are sent again", async (t) => {
    const accounts = await Promise.all([accountWith(1), accountWith(10), accountWith(20)]);
    const { client, seen } = await through(t, async ({ index, forward }) => {
      const { results } = (await (await forward()).json()) as Schemas["BatchResults"];
      return Response.json({ results: results.map((each, at) => (index === 0 && at === 1 ? { status: 503 } : each)) });
    });

    const results = await client.batch(accounts.map(({ id }) => ({ account: id, path: "charges", body: JOB })));
    assert.deepEqual(
      results.map(({ status, replayed }) => [status, replayed]),
      [
        [402, false],
        [201, true],
        [201, false],
      ],
    );
    const resent = JSON.parse(seen[1]?.body ?? "") as Schemas["Batch"];
    assert.deepEqual(
      resent.commands.map((command) => command.idempotency_key),
      [results[1]?.idempotency_key],
    );
  });
});
