import type { Account } from "./account.js";
import { isRefusal, UnbilledError } from "./errors.js";
import { Hold, type Patience } from "./hold.js";
import type { WriteOptions } from "./options.js";
import { withSignal } from "./signals.js";
import type { Schemas, Written } from "./types.js";

/** What the work is handed. */
export interface Job {
  /** Aborts when the hold is lost, with a `HoldEndedError`, or when the caller's signal does. */
  readonly signal: AbortSignal;
  /** The credits that are held. */
  readonly held: number;
  /** Holds this many more. If they are not available it throws that refusal, and the hold stays as it was. */
  extend(amount: number): Promise<void>;
  /** What to bill when the work returns, in place of all that is held. The last call counts. */
  setCost(amount: number): void;
}

export interface Billed<Value> {
  /** What the work returned. */
  value: Value;
  /** The capture or the late charge. It is null if the job was another attempt's to bill, or was late and free. */
  entry: Written | null;
}

export async function withCredits<Value>(
  account: Account,
  body: Schemas["AuthorizeBody"],
  work: (job: Job) => Value | Promise<Value>,
  options: WriteOptions & { timeoutMs: number },
): Promise<Billed<Value>> {
  const patience = { timeoutMs: options.timeoutMs, retryForMs: options.retryForMs };
  const sentAt = performance.now();
  const hold = new Hold(account, await account.authorize(body, options), sentAt, patience);
  const { value, cost } = await run(hold, work, options.signal).catch(async (failure: unknown) => {
    // A hold that is not released will expire.
    if (hold.live) await hold.release().catch(() => undefined);
    throw failure;
  });
  try {
    return { value, entry: await bill(account, { ...body, amount: cost }, patience) };
  } catch (failure) {
    throw new UnbilledError(hold.id, cost, value, failure);
  }
}

async function run<Value>(hold: Hold, work: (job: Job) => Value | Promise<Value>, cancel: AbortSignal | undefined) {
  await hold.confirm(cancel);
  const finished = new AbortController();
  const heartbeats = hold.keepAlive(finished.signal);
  let cost: number | undefined;
  try {
    const value = await withSignal([hold.ended, cancel], Infinity, async (signal) => {
      signal.throwIfAborted();
      return work(jobOf(hold, signal, (amount) => (cost = amount)));
    });
    return { value, cost: cost ?? hold.held };
  } finally {
    finished.abort();
    await heartbeats;
  }
}

function jobOf(hold: Hold, signal: AbortSignal, noteCost: (amount: number) => void): Job {
  return {
    signal,
    get held() {
      return hold.held;
    },
    extend: (amount) => hold.add(amount, signal),
    setCost(amount) {
      if (!Number.isSafeInteger(amount) || amount < 0) {
        throw new RangeError(`The cost must be a whole number of credits, not ${amount}`);
      }
      noteCost(amount);
    },
  };
}

/**
 * The work is done, so it is billed even over the hold or after it. The id alone keeps that to once, so the
 * capture names no hold: it may end that of a later attempt, whose work is then not billed again.
 */
async function bill(account: Account, job: Schemas["AuthorizeBody"], patience: Patience): Promise<Written | null> {
  const { operation_id, amount, reason = null, metadata = null } = job;
  try {
    return await account.capture(operation_id, { amount, overage: "up_to_available" }, patience);
  } catch (error) {
    if (isRefusal(error, "reservation_captured")) return null;
    if (!isRefusal(error, "reservation_expired")) throw error;
  }
  try {
    return amount === 0 ? null : await account.charge({ operation_id, amount, reason, metadata }, patience);
  } catch (error) {
    if (isRefusal(error, "operation_exists")) return null;
    throw error;
  }
}
