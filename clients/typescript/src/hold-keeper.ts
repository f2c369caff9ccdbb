import type { Account } from "./account.js";
import type { Part } from "./bill.js";
import { type HoldEnd, HoldEndedError, isRefusal } from "./errors.js";
import type { RefusalCode, Reserved, Schemas, Written } from "./types.js";
import { pause } from "./signals.js";

const END_BY_REFUSAL: Partial<Record<RefusalCode, HoldEnd>> = {
  reservation_captured: "captured",
  reservation_released: "released",
  reservation_expired: "expired",
  reservation_superseded: "unknown",
  operation_not_found: "unknown",
};

/** The options of the calls that are made for a hold. */
export interface RetryOptions {
  timeoutMs: number;
  retryForMs: number;
}

/**
 * A reservation, and how long it is sure to last: its time to live, counted on the local clock from when the request
 * that set it was first sent. The ledger's own deadline is never earlier, whatever the two clocks show.
 */
export class HoldKeeper {
  readonly id: string;
  readonly ttlMs: number;
  /** What the ledger has said that the hold captured. */
  captured = 0;
  /** All that the hold has ever held, captured credits included, as the ledger last reported it. */
  #authorized: number;
  readonly #opening: number;

  readonly #ended = new AbortController();
  #sureUntil: number;
  #lastFailure: unknown;

  constructor(
    private readonly account: Account,
    reserved: Reserved,
    sentAt: number,
    private readonly retryOptions: RetryOptions,
  ) {
    this.id = reserved.operation_id;
    this.#authorized = reserved.amount;
    this.#opening = reserved.sequence;
    this.ttlMs = Date.parse(reserved.expires_at ?? "") - Date.parse(reserved.recorded_at);
    // A replay may be of a request from long ago.
    this.#sureUntil = reserved.replayed ? -Infinity : sentAt + this.ttlMs;
    if (reserved.operation_status !== "held") this.#end(reserved.operation_status);
  }

  get held(): number {
    return this.#authorized - this.captured;
  }

  /** Aborts with a {@link HoldEndedError}. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  /** Asks the clock, because timers run late in a process that was frozen. */
  get live(): boolean {
    return !this.ended.aborted && performance.now() < this.#sureUntil;
  }

  /** Returns only if the hold is live, asking the ledger if that is in doubt. */
  async confirm(): Promise<void> {
    if (!this.live) await this.renew(undefined);
    if (!this.live) this.#end("unknown");
    this.ended.throwIfAborted();
  }

  /** Sends heartbeats until it is stopped or the hold ends, and ends a hold whose time is up. */
  async keepAlive(stop: AbortSignal): Promise<void> {
    await Promise.all([this.#beat(stop), this.#watchDeadline(stop)]);
  }

  async add(amount: number, signal: AbortSignal): Promise<void> {
    await this.#extend({ amount }, signal);
  }

  /** It names this hold, so that it cannot end a later one under the same id, however late it arrives. */
  async release(): Promise<void> {
    if (this.live) await this.account.release(this.id, { reservation_sequence: this.#opening }, this.retryOptions);
  }

  async capturePart({ amount, idempotency_key }: Part): Promise<void> {
    await this.#change(() =>
      this.account.capture(
        this.id,
        { amount, final: false },
        { ...this.retryOptions, idempotencyKey: idempotency_key },
      ),
    );
  }

  /** The options of a call that is retried for as long as the hold lasts, if that is longer than usual. */
  whileItLasts(): RetryOptions {
    return {
      ...this.retryOptions,
      retryForMs: Math.max(this.retryOptions.retryForMs, this.#sureUntil - performance.now()),
    };
  }

  async #beat(stop: AbortSignal): Promise<void> {
    const due = () => this.#sureUntil - (this.ttlMs * 2) / 3 - performance.now();
    for (let wait = due(); await this.#wait(wait, stop); wait = Math.max(due(), this.ttlMs / 10)) {
      // One that is under way is not cut short by `stop`: arriving after the capture, it would be recorded as declined.
      await this.renew(this.ended).catch((failure: unknown) => (this.#lastFailure = failure));
    }
  }

  async #watchDeadline(stop: AbortSignal): Promise<void> {
    while (await this.#wait(this.#sureUntil - performance.now(), stop)) {
      if (!this.live) this.#end("unknown", this.#lastFailure);
    }
  }

  /** Says whether to go on. */
  async #wait(ms: number, stop: AbortSignal): Promise<boolean> {
    await pause(ms, stop, this.ended);
    return !stop.aborted && !this.ended.aborted;
  }

  async renew(signal: AbortSignal | undefined): Promise<void> {
    const sentAt = performance.now();
    // A connection that hangs must leave time for another attempt.
    const timeoutMs = Math.min(this.retryOptions.timeoutMs, Math.max(this.ttlMs / 3, 1_000));
    await this.#extend({ ttl_seconds: Math.round(this.ttlMs / 1000) }, signal, timeoutMs);
    this.#sureUntil = sentAt + this.ttlMs;
  }

  /** Each extension is a call of its own, and so has a new key. */
  async #extend(body: Schemas["ExtendBody"], signal: AbortSignal | undefined, timeoutMs = this.retryOptions.timeoutMs) {
    const named = { ...body, reservation_sequence: this.#opening };
    await this.#change(() => this.account.extend(this.id, named, { ...this.retryOptions, timeoutMs, signal }));
    this.ended.throwIfAborted();
  }

  async #change(call: () => Promise<Written>): Promise<void> {
    this.ended.throwIfAborted();
    try {
      const { held = 0, captured = 0 } = (await call()).operation ?? {};
      // Answers can overtake each other, and neither of these sums ever falls.
      this.#authorized = Math.max(this.#authorized, held + captured);
      this.captured = Math.max(this.captured, captured);
    } catch (error) {
      const end = isRefusal(error) ? END_BY_REFUSAL[error.code] : undefined;
      if (end === undefined) throw error;
      this.#end(end, error);
      this.ended.throwIfAborted();
    }
  }

  #end(end: HoldEnd, cause?: unknown): void {
    this.#ended.abort(new HoldEndedError(this.id, end, cause));
  }
}
