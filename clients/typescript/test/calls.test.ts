import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { inspect } from "node:util";
import { isRefusal, Ledger } from "@credit-ledger/client";
import { through } from "./proxy.js";
import { accountWith, adminKey, failureOf, fundsOf, historyOf, ledger, url } from "./support.js";

test("every write makes its entry, and the reads show them", async () => {
  const account = await accountWith(100);
  await account.authorize({ operation_id: "a", amount: 10 });
  await account.extend("a", { amount: 5 });
  await account.capture("a", { amount: 12 });
  await account.authorize({ operation_id: "b", amount: 10 });
  await account.release("b");
  await account.charge({ operation_id: "c", amount: 3 });
  await account.refund({ operation_id: "a", amount: 2, approval: { id: "ticket", approved_by: "support" } });
  await account.revoke("pay", { amount: 7 });

  const history = "reserved extended captured reserved released charged refunded revoked";
  assert.deepEqual(await historyOf(account), history.split(" "));
  assert.equal(await fundsOf(account), "80/0");
  assert.equal((await account.getOperation("a")).refunded, 2);
  assert.equal((await account.getGrant("pay")).remaining, 80);
  assert.equal((await account.operations({ status: "released" }).toArray())[0]?.operation_id, "b");
  assert.equal((await account.grants().toArray()).length, 1);
  assert.equal((await account.balance({ at: "2000-01-01T01:00:00+01:00" })).sequence, 0);
});

test("a payment is taken back, and an account borrows, and is frozen and unfrozen", async () => {
  const account = await accountWith(100);
  const expires_at = "2999-01-01T00:00:00.000Z";
  assert.equal((await account.extendGrant("pay", { expires_at })).expires_at, expires_at);
  assert.equal((await account.extendGrant("pay", { expires_at: null })).expires_at, null);
  await account.charge({ operation_id: "a", amount: 30 });
  assert.ok(isRefusal(await failureOf(account.chargeback("pay", { amount: 101 })), "chargeback_exceeds_grant"));
  assert.equal((await account.chargeback("pay")).balance.debt, 30);
  await account.setCreditLimit({ amount: 50 });
  await account.freeze();
  const { debt, credit_limit, frozen } = await account.balance();
  assert.deepEqual([debt, credit_limit, frozen], [30, 50, true]);
  assert.ok(isRefusal(await failureOf(account.charge({ operation_id: "b", amount: 1 })), "account_frozen"));
  await account.unfreeze();

  const charged = await account.charge({ operation_id: "b", amount: 25, overage: "up_to_available" });
  assert.deepEqual([charged.allocations, charged.shortfall], [[{ grant_id: "_debt", amount: 20 }], 5]);
});

test("a release that names an earlier hold leaves the later one", async () => {
  const account = await accountWith(10);
  const { sequence: reservation_sequence } = await account.authorize({ operation_id: "job", amount: 7 });
  await account.release("job", { reservation_sequence });
  await account.authorize({ operation_id: "job", amount: 7 });

  assert.ok(isRefusal(await failureOf(account.release("job", { reservation_sequence })), "reservation_superseded"));
  assert.equal(await fundsOf(account), "3/7");
});

test("each call has a key of its own, unless it is given one", async () => {
  const account = await accountWith(100);
  const reserve = () => account.authorize({ operation_id: "job", amount: 10 }, { idempotencyKey: "job" });
  const first = await reserve();
  await account.extend("job", { amount: 1 });
  await account.extend("job", { amount: 1 });
  assert.equal((await account.release("job")).amount, 12);

  assert.deepEqual([first.replayed, first.operation_status], [false, "held"]);
  assert.deepEqual(await reserve(), { ...first, replayed: true, operation_status: "released" });
});

test("a refusal has its code, and the fields that come with the code", async () => {
  const account = await accountWith(5);
  const declined = await failureOf(account.charge({ operation_id: "job", amount: 7 }));
  const invalid = await failureOf(account.charge({ operation_id: "job", amount: 1.5 }));

  assert.ok(isRefusal(declined, "insufficient_credits"));
  assert.equal(declined.problem.requested - declined.problem.available, 2);
  assert.equal(declined.status, 402);
  assert.ok(isRefusal(invalid, "invalid_request"));
  assert.equal(invalid.problem.errors[0]?.field, "amount");
  assert.deepEqual(
    [isRefusal(declined), isRefusal(declined, "forbidden"), isRefusal(new Error())],
    [true, false, false],
  );
});

test("ids keep every character that they may have", async () => {
  const id = `-${randomUUID()}._:@+|/../%41?#;\\*,="<'&顧客😀`;
  const account = ledger.account(id);
  await account.grant({ operation_id: id, amount: 1 });

  assert.equal((await account.getGrant(id)).account, id);
  assert.equal((await account.entries({ operation_id: id }).toArray()).length, 1);
  assert.equal((await ledger.accounts({ prefix: id }).toArray()).length, 1);
  const [result] = await ledger.batch([{ account: id, path: `grants/${encodeURIComponent(id)}/chargeback` }]);
  assert.equal(result?.status, 200);
});

test("what would change its meaning on the way is refused before it is sent", async (t) => {
  const { client, seen } = await through(t, ({ forward }) => forward());
  const account = client.account("acme");
  const never = new Date("no date") as unknown as string;

  await assert.rejects(account.getOperation(".."), /id must be an id, not "\.\."/);
  await assert.rejects(client.account(undefined as unknown as string).balance(), /account must be an id/);
  await assert.rejects(
    account.authorize({ operation_id: "a", amount: 1, ttl_seconds: NaN }),
    /ttl_seconds cannot be NaN/,
  );
  await assert.rejects(
    account.grant({ operation_id: "a", amount: 1, expires_at: never }),
    /expires_at cannot be Invalid/,
  );
  assert.deepEqual(seen, []);
});

test("no error and no printed client shows the credential", () => {
  assert.throws(
    () => new Ledger({ url, credential: "top\nsecret" }),
    (error) => error instanceof TypeError && !inspect(error).includes("secret"),
  );
  assert.throws(() => new Ledger({ url: "localhost:8080", credential: adminKey }), /The url must be like/);
  assert.ok(!inspect([ledger, ledger.account("a").entries()], { depth: null, showHidden: true }).includes(adminKey));
});

test("any other endpoint can be called, with its types", async () => {
  const made = await ledger.request("POST", "/v1/keys", { body: { name: "typed", scopes: ["read"] } });
  const reader = new Ledger({ url: `${url}/`, credential: `${made.key}\n` });

  assert.equal((await reader.request("GET", "/v1/me")).name, "typed");
  assert.ok((await ledger.list("/v1/keys").toArray()).some((key) => key.id === made.id));
  await ledger.request("DELETE", "/v1/keys/{id}", { params: { id: made.id } });
  await assert.rejects(reader.request("GET", "/v1/me"), { code: "unauthenticated" });
  // @ts-expect-error A key needs its scopes.
  await assert.rejects(ledger.request("POST", "/v1/keys", { body: { name: "typed" } }), { code: "invalid_request" });
  // @ts-expect-error The path needs its id.
  await assert.rejects(ledger.request("DELETE", "/v1/keys/{id}"), TypeError);
  // @ts-expect-error There is no such parameter.
  await assert.rejects(ledger.list("/v1/keys", { query: { size: 1 } }).page(), { code: "invalid_request" });
});

test("files go in and come out as text", async () => {
  const account = randomUUID();
  const { granted } = await ledger.request("POST", "/v1/imports", { body: `account,amount\n${account},5\n` });
  const exported = await ledger.request("GET", "/v1/accounts/{account}/entries.csv", { params: { account } });

  assert.equal(granted, 1);
  assert.match(exported, /,granted,opening-balance,5,/);
  const lines = await ledger.request("GET", "/v1/accounts/{account}/entries.jsonl", { params: { account } });
  assert.match(lines, /^\{"account":.*\}\n$/);
});

test("a usage event settles its hold", async () => {
  const account = await accountWith(10);
  await account.authorize({ operation_id: "job", amount: 7 });
  const data = { operation_id: "job", amount: 4 };

  const { results } = await ledger.reportUsage([
    { specversion: "1.0", type: "usage.completed", source: "worker", id: "1", subject: account.id, data },
  ]);
  assert.deepEqual([results[0]?.status, await fundsOf(account)], ["applied", "6/0"]);
});

test("a usage event that is sent alone and rejected has a result, as it has among others", async () => {
  const data = { operation_id: "job" };
  const body = { specversion: "1.0", type: "usage.failed", source: "worker", id: "1", subject: "a b", data } as const;

  const alone = await ledger.request("POST", "/v1/usage-events", { body });
  assert.equal(alone.results[0]?.code, "invalid_request");
  assert.deepEqual(alone.results, (await ledger.reportUsage([body])).results);
});
