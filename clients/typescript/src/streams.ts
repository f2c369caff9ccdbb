// Work that returns a stream has yet to be done. This finds out when the stream ends, without changing its type.

import type { Written } from "./types.js";

type Billing = Promise<Written | null>;
type End = (finished: boolean) => Billing;

interface NodeStream {
  once(event: string, listener: () => void): unknown;
  readableEnded: boolean;
  readableDidRead: boolean;
  destroyed: boolean;
}

/** Calls `end` once the value has been read or given up. Undefined if the value is no stream. */
export function untilRead<Value>(
  value: Value,
  end: End,
  idleMs: number,
  signal: AbortSignal | undefined,
): { value: Value; settled: Billing } | undefined {
  const follow = followerOf(value);
  if (!follow) return undefined;
  const reading = new Reading(end, idleMs, signal);
  return { value: follow(reading) as Value, settled: reading.settled };
}

function followerOf(value: unknown): ((reading: Reading) => unknown) | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (value instanceof Response) {
    const { body } = value;
    return body && !body.locked && !value.bodyUsed ? (reading) => withBody(value, webStream(body, reading)) : undefined;
  }
  if (value instanceof ReadableStream) return value.locked ? undefined : (reading) => webStream(value, reading);
  if ("readableEnded" in value && "once" in value) return (reading) => nodeStream(value as NodeStream, reading);
  if ("next" in value && "throw" in value && Symbol.iterator in value) {
    return (reading) => generator(value as Generator, reading);
  }
  if (!(Symbol.asyncIterator in value)) return undefined;
  return (reading) =>
    "next" in value
      ? asyncIterator(value as AsyncIterator<unknown>, reading)
      : asyncIterable(value as AsyncIterable<unknown>, reading);
}

/** One stream's way to its end. A reader who goes away without a word must not keep credits held for ever. */
class Reading {
  readonly settled: Billing;
  /** Whether the stream is being read in a way that cannot be watched. */
  inUse = () => false;
  #resolve: (result: Billing) => void = () => undefined;
  #ended = false;
  #givenUp: { reason: unknown } | undefined;
  #pending = 0;
  #reads = 0;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(
    private readonly onEnd: End,
    idleMs: number,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.settled = new Promise((resolve) => (this.#resolve = resolve));
    // The reader gets a failure too, so nobody has to wait for this promise.
    this.settled.catch(() => undefined);
    let seen = 0;
    this.#timer = setInterval(() => {
      // A stream that nobody reads is billed like any other value that work returns.
      if (this.#pending === 0 && this.#reads === seen && !this.inUse())
        this.#giveUp(seen === 0, new Error("The stream was not read in time"));
      seen = this.#reads;
    }, idleMs);
    signal?.addEventListener("abort", this.#onAbort);
    this.#onAbort();
  }

  end(finished: boolean): Billing {
    if (!this.#ended) {
      this.#ended = true;
      clearInterval(this.#timer);
      this.signal?.removeEventListener("abort", this.#onAbort);
      this.#resolve(this.onEnd(finished));
    }
    return this.settled;
  }

  /** The last read, and one that fails, return only once the job is billed. */
  async read<Step extends { done?: boolean | undefined }>(next: () => Promise<Step>, finishes = true): Promise<Step> {
    if (finishes) this.count();
    this.#pending++;
    let step: Step;
    try {
      step = await next().finally(() => this.#pending--);
    } catch (error) {
      await this.end(false);
      throw error;
    }
    if (step.done) await this.end(finishes);
    this.#onAbort();
    return step;
  }

  /** Once the bill is sent, more of the stream would be free. */
  count(): void {
    if (this.#givenUp) throw this.#givenUp.reason;
    this.#reads++;
  }

  /** A read that is under way may still add to the cost, so it is waited for. */
  readonly #onAbort = () => {
    if (this.signal?.aborted && this.#pending === 0) this.#giveUp(false, this.signal.reason);
  };

  #giveUp(finished: boolean, reason: unknown): void {
    if (!this.#ended) this.#givenUp = { reason };
    void this.end(finished);
  }
}

function webStream<Chunk>(source: ReadableStream<Chunk>, reading: Reading): ReadableStream<Chunk> {
  const reader = source.getReader();
  let cancelled = false;
  return new ReadableStream<Chunk>(
    {
      async pull(controller) {
        // Cancelling ends a read that is under way as if the stream had finished.
        const step = await reading.read(async () => {
          const read = await reader.read();
          return { ...read, done: read.done && !cancelled };
        });
        if (cancelled) return;
        if (step.done) controller.close();
        else controller.enqueue(step.value);
      },
      async cancel(reason) {
        cancelled = true;
        await reading.read(() => reader.cancel(reason).then(() => ({ done: true })), false);
      },
    },
    { highWaterMark: 0 },
  );
}

/** A response's body cannot be replaced, and a new response cannot be given a URL. */
function withBody(response: Response, body: ReadableStream<Uint8Array>): Response {
  const { url, redirected } = response;
  return Object.defineProperties(new Response(body, response), {
    url: { value: url },
    redirected: { value: redirected },
  });
}

function nodeStream(stream: NodeStream, reading: Reading): NodeStream {
  const end = () => void reading.end(stream.readableEnded);
  reading.inUse = () => stream.readableDidRead;
  stream.once("end", end);
  stream.once("close", end);
  if (stream.readableEnded || stream.destroyed) end();
  return stream;
}

function asyncIterable(stream: AsyncIterable<unknown>, reading: Reading): AsyncIterable<unknown> {
  const open = stream[Symbol.asyncIterator].bind(stream);
  return Object.assign(stream, { [Symbol.asyncIterator]: () => asyncIterator(open(), reading) });
}

function asyncIterator(stream: AsyncIterator<unknown>, reading: Reading): AsyncIterator<unknown> {
  const next = stream.next.bind(stream);
  const close = stream.return?.bind(stream) ?? ((value: unknown) => Promise.resolve({ done: true as const, value }));
  const fail = stream.throw?.bind(stream);
  return Object.assign(stream, {
    next: (...sent: [] | [unknown]) => reading.read(() => next(...sent)),
    return: (value: unknown) => reading.read(() => close(value), false),
    ...(fail && { throw: (error: unknown) => reading.read(() => fail(error), false) }),
  });
}

/** Its reader cannot wait, so the bill is sent behind it. */
function generator(stream: Generator, reading: Reading): Generator {
  const watch = (method: "next" | "return" | "throw") => {
    const step = stream[method].bind(stream) as (sent: unknown) => IteratorResult<unknown>;
    return (sent: unknown) => {
      try {
        if (method === "next") reading.count();
        const result = step(sent);
        if (result.done) void reading.end(method === "next");
        return result;
      } catch (error) {
        void reading.end(false);
        throw error;
      }
    };
  };
  return Object.assign(stream, { next: watch("next"), return: watch("return"), throw: watch("throw") });
}
