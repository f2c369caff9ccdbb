import assert from "node:assert/strict";
import { once } from "node:events";
import { suite, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { Job } from "@credit-ledger/client";
import { through } from "./proxy.js";
import { accountWith, fundsOf, historyOf, untilBalance } from "./support.js";

const JOB = { operation_id: "job", amount: 7 };
const SHORT_JOB = { ...JOB, ttl_seconds: 9 };

const neverRuns = () => assert.fail("The work ran");
const ended = (end: string) => ({ name: "HoldEndedError", end });

async function workUntilAborted({ signal }: Job): Promise<void> {
  if (!signal.aborted) await once(signal, "abort");
  signal.throwIfAborted();
}

suite("how withCredits keeps its hold", { concurrency: true }, () => {
  test("heartbeats, each with a new key, keep the hold past its first deadline", async () => {
    const account = await accountWith(10);

    const { entry } = await account.withCredits(SHORT_JOB, ({ signal }) => setTimeout(10_000, null, { signal }));
    const heartbeats = await account.entries({ type: "extended" }).toArray();
    assert.equal(entry?.type, "captured");
    assert.ok(new Set(heartbeats.map((beat) => beat.idempotency_key)).size >= 2);
  });

  test("the work's signal aborts when a heartbeat finds the hold ended", async () => {
    const account = await accountWith(10);

    const billing = account.withCredits(SHORT_JOB, (job) => account.release("job").then(() => workUntilAborted(job)));
    await assert.rejects(billing, ended("released"));
  });

  test("the work's signal aborts when no heartbeat gets through in time, and nothing is released", async (t) => {
    const account = await accountWith(10);
    const { client, seen } = await through(t, ({ path, forward }) => (path.endsWith("/extend") ? "hang" : forward()));

    await assert.rejects(client.account(account.id).withCredits(SHORT_JOB, workUntilAborted), ended("unknown"));
    assert.ok(seen.every(({ path }) => !path.endsWith("/release")));
  });

  test("the caller's signal reaches the work, and the hold is still released", async () => {
    const account = await accountWith(10);
    const caller = new AbortController();
    const work = (job: Job) => {
      caller.abort(new Error("The user left"));
      return workUntilAborted(job);
    };

    await assert.rejects(account.withCredits(JOB, work, { signal: caller.signal }), /The user left/);
    assert.deepEqual(await historyOf(account), ["reserved", "released"]);
  });

  test("the work never runs without credits", async () => {
    await assert.rejects((await accountWith(1)).withCredits(JOB, neverRuns), { code: "insufficient_credits" });
  });

  test("the work never runs again on the key of a finished job", async () => {
    const account = await accountWith(20);
    await account.withCredits(JOB, () => "done", { idempotencyKey: "job" });

    await assert.rejects(account.withCredits(JOB, neverRuns, { idempotencyKey: "job" }), ended("captured"));
    assert.deepEqual(await historyOf(account), ["reserved", "captured"]);
  });

  test("the work never runs on a hold that ended while its answer was lost", async (t) => {
    const account = await accountWith(10);
    const { client } = await through(t, async ({ index, forward }) => {
      const answer = await forward();
      return index === 0 ? account.release("job").then(() => "close" as const) : answer;
    });

    await assert.rejects(client.account(account.id).withCredits(JOB, neverRuns), ended("released"));
  });

  test("the work never runs on a hold that expired while its answer was on the way", async (t) => {
    const account = await accountWith(10);
    const { client } = await through(t, async ({ forward }) => {
      const answer = await forward();
      await untilBalance(account, (balance) => balance.reserved === 0);
      return answer;
    });

    const billing = client.account(account.id).withCredits({ ...JOB, ttl_seconds: 1 }, neverRuns);
    await assert.rejects(billing, ended("expired"));
  });

  test("the work never runs on a later hold that has taken the id, and that hold is not released", async () => {
    const account = await accountWith(10);
    await account.authorize(JOB, { idempotencyKey: "first" });
    await account.release("job");
    await account.authorize(JOB);

    await assert.rejects(account.withCredits(JOB, neverRuns, { idempotencyKey: "first" }), {
      code: "operation_exists",
    });
    assert.equal(await fundsOf(account), "3/7");
  });

  test("a release that arrives late does not end the next attempt's hold", async (t) => {
    const account = await accountWith(10);
    const { client } = await through(t, async ({ path, forward }) => {
      if (path.endsWith("/release")) await account.release("job").then(() => account.authorize(JOB));
      return forward();
    });

    await assert.rejects(
      client.account(account.id).withCredits(JOB, () => Promise.reject(new Error("Failed"))),
      /Failed/,
    );
    assert.equal(await fundsOf(account), "3/7");
  });

  test("work whose hold has ended cannot add to the next attempt's", async () => {
    const account = await accountWith(10);
    const work = async (job: Job) => {
      await account.release("job");
      await account.authorize(JOB);
      await job.extend(2);
    };

    await assert.rejects(account.withCredits(JOB, work), ended("unknown"));
    assert.equal(await fundsOf(account), "3/7");
  });

  test("a restarted worker resumes its hold by its key, as the hold now is", async () => {
    const account = await accountWith(10);
    await account.authorize(JOB, { idempotencyKey: "job" });
    await account.extend("job", { amount: 2 });

    const { value, entry } = await account.withCredits(JOB, (job) => job.held, { idempotencyKey: "job" });
    assert.deepEqual([value, entry?.amount], [9, 9]);
  });
});
