import assert from "node:assert/strict";
import { Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { suite, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import type { Job } from "@credit-ledger/client";
import { through } from "./proxy.js";
import { accountWith, fundsOf, historyOf, untilBalance } from "./support.js";

const JOB = { operation_id: "job", amount: 500 };

function* tokens(job: Job): Generator<string> {
  for (let sent = 0; sent < 20; sent++) {
    job.addCost(1);
    yield "x";
  }
}

async function* slowTokens(job: Job): AsyncGenerator<string> {
  for (const token of tokens(job)) yield await Promise.resolve(token);
}

function bytes(job: Job): ReadableStream<Uint8Array> {
  const source = tokens(job);
  return new ReadableStream(
    {
      pull(controller) {
        if (source.next().done) controller.close();
        else controller.enqueue(new TextEncoder().encode("x"));
      },
    },
    { highWaterMark: 0 },
  );
}

async function* chunksOf(stream: unknown): AsyncGenerator {
  yield* (stream instanceof Response ? stream.body : stream) as AsyncIterable<unknown>;
}

const STREAMS: Record<string, (job: Job) => unknown> = {
  "a generator": tokens,
  "an async generator": slowTokens,
  "an async iterable": (job) => ({ [Symbol.asyncIterator]: () => slowTokens(job) }),
  "a web stream": bytes,
  "a response": (job) => new Response(bytes(job)),
};

suite("work that streams", { concurrency: true }, () => {
  for (const [kind, work] of Object.entries(STREAMS)) {
    for (const read of [20, 3]) {
      test(`${kind} of which ${read} tokens are read is billed ${read}`, async () => {
        const account = await accountWith(1000);
        const { value, settled } = await account.withCredits(JOB, work);
        assert.equal(await fundsOf(account), "500/500");
        const chunks: unknown[] = [];
        for await (const chunk of chunksOf(value)) if (chunks.push(chunk) === 3 && read === 3) break;
        assert.deepEqual([chunks.length, (await settled)?.amount], [read, read]);
      });
    }
  }

  test("a Node stream is billed when it ends", async () => {
    const { value, settled } = await (await accountWith(1000)).withCredits(JOB, (job) => Readable.from(tokens(job)));
    assert.deepEqual([(await text(value)).length, (await settled)?.amount], [20, 20]);
  });

  test("a response keeps its status and headers", async () => {
    const work = () => new Response("Hello", { status: 201, headers: { "X-Model": "small" } });
    const { value, settled } = await (await accountWith(1000)).withCredits(JOB, work);
    assert.deepEqual([value.status, value.headers.get("X-Model"), await value.text()], [201, "small", "Hello"]);
    assert.equal((await settled)?.amount, 500);
  });

  test("a stream that fails is billed what it had cost, and its reader gets the error", async () => {
    const account = await accountWith(1000);
    const { value } = await account.withCredits(JOB, async function* (job) {
      yield* slowTokens(job);
      throw new Error("The model failed");
    });
    await assert.rejects(text(value), /The model failed/);
    assert.equal(await fundsOf(account), "980/0");
  });

  test("an aborted stream is billed what it had cost, and gives no more", async () => {
    const caller = new AbortController();
    const { value, settled } = await (await accountWith(1000)).withCredits(JOB, slowTokens, caller);
    await value.next();
    caller.abort(new Error("The user left"));
    await assert.rejects(value.next(), /The user left/);
    assert.equal((await settled)?.amount, 1);
  });

  test("a stream whose reader goes away does not keep its hold", async () => {
    const { value, settled } = await (await accountWith(1000)).withCredits({ ...JOB, ttl_seconds: 3 }, slowTokens);
    await value.next();
    assert.equal((await settled)?.amount, 1);
  });

  test("a Node stream whose destination goes away is billed and destroyed", async () => {
    const work = (job: Job) => Readable.from(tokens(job), { highWaterMark: 1 });
    const { value, settled } = await (await accountWith(1000)).withCredits({ ...JOB, ttl_seconds: 3 }, work);
    const client: Writable = new Writable({ highWaterMark: 1, write: () => client.destroy() });
    value.pipe(client);
    assert.ok(((await settled)?.amount ?? 20) < 20);
    assert.ok(value.destroyed);
  });

  test("a Node stream whose reader waits for a slow source keeps its hold", async () => {
    const work = () => new Readable({ read: () => undefined });
    const account = await accountWith(1000);
    const { value } = await account.withCredits({ ...JOB, ttl_seconds: 3 }, work);
    const read = text(value);
    await setTimeout(3_500);
    assert.equal(await fundsOf(account), "500/500");
    value.push("Hello");
    value.push(null);
    assert.equal(await read, "Hello");
  });

  test("the source of an aborted stream is closed", async () => {
    const [account, caller, closed] = [await accountWith(1000), new AbortController(), new Set<string>()];
    async function* generated(job: Job) {
      try {
        yield* slowTokens(job);
      } finally {
        closed.add("generator");
      }
    }
    const web = () => new ReadableStream({ cancel: () => void closed.add("web stream") });
    const first = await account.withCredits(JOB, generated, caller);
    const second = await account.withCredits({ ...JOB, operation_id: "other" }, web, caller);
    await first.value.next();
    caller.abort();
    await Promise.all([first.settled, second.settled]);
    assert.deepEqual([...closed].sort(), ["generator", "web stream"]);
  });
});

suite("work that stops", { concurrency: true }, () => {
  test("work that throws is billed the cost that it had set", async () => {
    const account = await accountWith(1000);
    const work = ({ setCost }: Job) => {
      setCost(90);
      throw new Error("Failed");
    };
    await assert.rejects(account.withCredits(JOB, work), /Failed/);
    assert.equal(await fundsOf(account), "910/0");
  });

  for (const [cost, funds] of [
    [90, "910/0"],
    [undefined, "1000/0"],
  ] as const) {
    test(`work that returns because it was aborted, with a cost of ${String(cost)}, leaves ${funds}`, async () => {
      const [account, caller] = [await accountWith(1000), new AbortController()];
      const work = (job: Job) => {
        if (cost) job.setCost(cost);
        caller.abort();
      };
      await account.withCredits(JOB, work, caller);
      assert.equal(await fundsOf(account), funds);
    });
  }

  test("an abort while the authorize is in flight releases the hold", async (t) => {
    const [account, caller] = [await accountWith(1000), new AbortController()];
    const { client } = await through(t, ({ forward }) => {
      caller.abort(new Error("The user left"));
      return forward();
    });
    await assert.rejects(
      client.account(account.id).withCredits(JOB, () => assert.fail("It ran"), caller),
      /The user left/,
    );
    await untilBalance(account, (balance) => balance.released === 500);
    assert.deepEqual(await historyOf(account), ["reserved", "released"]);
  });

  test("a part that the work captures by itself counts towards what was held", async () => {
    const account = await accountWith(1000);
    await account.withCredits(JOB, () => account.capture("job", { amount: 30, final: false }));
    assert.equal(await fundsOf(account), "500/0");
  });

  test("the work's error arrives while its release is still unanswered", async (t) => {
    const account = await accountWith(1000);
    let letThrough = (): void => undefined;
    const errorHasArrived = new Promise<void>((resolve) => (letThrough = resolve));
    const { client } = await through(
      t,
      ({ path, forward }) => (path.endsWith("/release") ? errorHasArrived.then(forward) : forward()),
      { timeoutMs: Infinity },
    );
    await assert.rejects(
      client.account(account.id).withCredits(JOB, () => Promise.reject(new Error("Failed"))),
      /Failed/,
    );
    letThrough();
    await untilBalance(account, (balance) => balance.released === 500);
  });
});
