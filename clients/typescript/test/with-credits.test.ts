import assert from "node:assert/strict";
import { suite, test } from "node:test";
import { type Account, isRefusal, UnbilledError } from "@credit-ledger/client";
import { through } from "./proxy.js";
import { accountWith, failureOf, fundsOf, historyOf, untilBalance } from "./support.js";

const JOB = { operation_id: "job", amount: 7 };

async function letExpire(account: Account): Promise<void> {
  await account.extend("job", { ttl_seconds: 1 });
  await untilBalance(account, (balance) => balance.reserved === 0);
}

suite("what withCredits bills", { concurrency: true }, () => {
  test("the work runs on a hold, and all of it is captured", async () => {
    const account = await accountWith(10);

    const { value, entry } = await account.withCredits(JOB, () => fundsOf(account));
    assert.deepEqual([value, entry?.type, await fundsOf(account)], ["3/7", "captured", "3/0"]);
  });

  for (const [cost, billed, shortfall] of [
    [0, 0, 0],
    [5, 5, 0],
    [9, 9, 0],
    [12, 10, 2],
  ] as const) {
    test(`a cost of ${cost} bills ${billed} of 10`, async () => {
      const account = await accountWith(10);

      const { entry } = await account.withCredits(JOB, (job) => {
        job.setCost(cost);
      });
      assert.deepEqual([entry?.amount, entry?.shortfall, entry?.balance.reserved], [billed, shortfall, 0]);
    });
  }

  test("the work can hold more, and goes on when there is no more", async () => {
    const account = await accountWith(10);

    const { value, entry } = await account.withCredits(JOB, async (job) => {
      await job.extend(2);
      await assert.rejects(job.extend(2), { code: "insufficient_credits" });
      return [job.held, job.signal.aborted];
    });
    assert.deepEqual([value, entry?.amount], [[9, false], 9]);
  });

  test("work that throws is released, and its error is passed on", async () => {
    const account = await accountWith(10);

    const billing = account.withCredits(JOB, (job) => {
      job.setCost(1.5);
    });
    await assert.rejects(billing, RangeError);
    assert.deepEqual(await historyOf(account), ["reserved", "released"]);
  });

  test("with the first answer to every request lost, the work runs once and is billed once", async (t) => {
    const account = await accountWith(10);
    const keys = new Set<string | undefined>();
    const { client } = await through(t, async ({ key, forward }) => {
      const answer = await forward();
      return keys.size < keys.add(key).size ? "close" : answer;
    });
    let runs = 0;

    await client.account(account.id).withCredits(JOB, () => runs++);
    assert.equal(runs, 1);
    assert.deepEqual(await historyOf(account), ["reserved", "extended", "captured"]);
  });

  test("work that outlasts its hold is charged under the same id", async () => {
    const account = await accountWith(10);

    const { entry } = await account.withCredits({ ...JOB, reason: "render" }, () => letExpire(account));
    assert.deepEqual([entry?.type, entry?.operation_id, entry?.amount, entry?.reason], ["charged", "job", 7, "render"]);
  });

  test("a late job that another attempt has billed is not billed again", async () => {
    const account = await accountWith(20);

    const { entry } = await account.withCredits(JOB, () => letExpire(account).then(() => account.charge(JOB)));
    assert.deepEqual([entry, await fundsOf(account)], [null, "13/0"]);
  });

  test("of two late finishers that race, one bills", async (t) => {
    const account = await accountWith(20);
    const { client } = await through(t, async ({ path, forward }) => {
      if (path.endsWith("/charges")) await account.charge(JOB);
      return forward();
    });

    const { entry } = await client.account(account.id).withCredits(JOB, () => letExpire(account));
    assert.deepEqual([entry, await fundsOf(account)], [null, "13/0"]);
  });

  test("a late job whose credits are gone uses up its id, and reports a shortfall", async () => {
    const account = await accountWith(10);
    const { entry } = await account.withCredits(JOB, async () => {
      await letExpire(account);
      await account.charge({ operation_id: "other", amount: 10 });
    });
    assert.deepEqual([entry?.amount, entry?.shortfall], [0, 7]);
  });

  test("a job that someone else released is not charged", async () => {
    const account = await accountWith(10);

    const error = await failureOf(account.withCredits(JOB, () => account.release("job").then(() => "picture")));
    assert.ok(error instanceof UnbilledError && isRefusal(error.cause, "reservation_released"));
    assert.deepEqual([error.value, error.cost], ["picture", 7]);
    assert.equal(await fundsOf(account), "10/0");
  });
});
