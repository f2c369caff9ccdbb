// Work that returns a stream has yet to be done. This finds out when the stream ends, without changing its type.

import type { Written } from "./types.js";

type Billing = Promise<Written | null>;
type End = (finished: boolean) => Billing;

interface NodeStream {
  once(event: string, listener: () => void): unknown;
  emit(event: string, ...values: unknown[]): boolean;
  destroy(): unknown;
  readableEnded: boolean;
  readableFlowing: boolean | null;
  readableLength: number;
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

/** Tracks the reads of one stream, and bills the job when the stream ends, fails, is aborted or is left unread. */
class Reading {
  readonly settled: Billing;
  /** Whether a reader is waiting for more, outside of `read`. */
  awaited = () => false;
  #close: (reason: unknown) => unknown = () => undefined;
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
      if (this.#pending === 0 && this.#reads === seen && !this.awaited())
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
    this.noteRead();
  }

  noteRead(): void {
    this.#reads++;
  }

  /** Says how to close the source, which no reader will do once the stream is given up. */
  closeBy(close: (reason: unknown) => unknown): void {
    this.#close = close;
    if (this.#givenUp) void this.#closeSource(this.#givenUp.reason);
  }

  async #closeSource(reason: unknown): Promise<void> {
    try {
      await this.#close(reason);
    } catch {
      // The reader is told why the stream was given up, and a failure to close it would only hide that.
    }
  }

  /** A read that is under way may still add to the cost, so it is waited for. */
  readonly #onAbort = () => {
    if (this.signal?.aborted && this.#pending === 0) this.#giveUp(false, this.signal.reason);
  };

  #giveUp(finished: boolean, reason: unknown): void {
    if (this.#ended) return;
    this.#givenUp = { reason };
    void this.end(finished);
    void this.#closeSource(reason);
  }
}

function webStream<Chunk>(source: ReadableStream<Chunk>, reading: Reading): ReadableStream<Chunk> {
  const reader = source.getReader();
  reading.closeBy((reason) => reader.cancel(reason));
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
  // A listener for "data" would set the stream flowing, so its chunks are counted as they are emitted.
  const emit = stream.emit.bind(stream);
  stream.emit = (event, ...values) => {
    if (event === "data") reading.noteRead();
    return emit(event, ...values);
  };
  reading.awaited = () => stream.readableFlowing !== null && stream.readableLength === 0;
  // With an error, a stream that has no listener for one would end the process.
  reading.closeBy(() => stream.destroy());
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
  reading.closeBy(() => close(undefined));
  return Object.assign(stream, {
    next: (...sent: [] | [unknown]) => reading.read(() => next(...sent)),
    return: (value: unknown) => reading.read(() => close(value), false),
    ...(fail && { throw: (error: unknown) => reading.read(() => fail(error), false) }),
  });
}

/** A synchronous reader cannot await the bill, so it is sent in the background. */
function generator(stream: Generator, reading: Reading): Generator {
  const close = stream.return.bind(stream);
  reading.closeBy(() => close(undefined));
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
