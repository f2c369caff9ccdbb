import type { Account } from "./account.js";
import { type Bill, type Note, type Part } from "./bill.js";
import { HoldEndedError, isRefusal, NoAnswerError, UnbilledError } from "./errors.js";
import { HoldKeeper, type RetryOptions } from "./hold-keeper.js";
import type { Ledger } from "./ledger.js";
import { newIdempotencyKey, type WriteOptions } from "./options.js";
import { anyOf, pause, unlessAborted } from "./signals.js";
import type { Schemas, Written } from "./types.js";

/** How long a caller waits for a release or a last heartbeat, which then goes on without them. */
const BRIEF_WAIT_MS = 2_000;

/** What work may do with its hold. */
export interface Job {
  /** Aborts when the hold is lost, with a `HoldEndedError`, or when the caller's signal does. */
  readonly signal: AbortSignal;
  /** The credits that are held. */
  readonly held: number;
  /** Says what the whole job has cost so far, parts included. Nothing is sent until the hold is settled. */
  setCost: (amount: number) => void;
  addCost: (amount: number) => void;
  /** What the final capture says, in place of what the authorize did. */
  setNote: (note: Note) => void;
  /** Holds this many more. If they are not available it throws that refusal, and the hold stays as it was. */
  extend: (amount: number) => Promise<void>;
  /** Bills this much of the job now, and keeps the rest held. */
  capturePart: (amount: number) => Promise<void>;
  /** Renews the hold now. It is also renewed by itself until it is settled. */
  heartbeat: () => Promise<void>;
}

/** Credits that are held, and kept held, until `settle` or `cancel`. Whichever is called first decides the bill. */
export interface Hold extends Job {
  /** The work has finished: bills its cost or, if it stated none, all that is held. */
  settle: () => Promise<Written | null>;
  /** The work has stopped early: bills what it has cost so far or, if nothing, releases the hold. */
  cancel: () => Promise<Written | null>;
}

export interface Client {
  ledger: Ledger;
  account: Account;
  retryOptions: RetryOptions;
}

export async function openHold(
  client: Client,
  body: Schemas["AuthorizeBody"],
  options: WriteOptions,
): Promise<[Hold, HoldKeeper]> {
  const { signal, idempotencyKey } = options;
  signal?.throwIfAborted();
  // An authorize that is cut short may still take effect, so it runs to its answer, and is then released.
  const opening = authorize(client, body, idempotencyKey);
  try {
    const keeper = await unlessAborted(opening, signal);
    return [holdOn(client, keeper, body, signal), keeper];
  } catch (error) {
    if (signal?.aborted) await briefly(opening.then((keeper) => keeper.release()));
    throw error;
  }
}

/**
 * If the caller's key replays a decline, or a hold that ended uncaptured, this tries again with the key
 * `after-<sequence>`. Every rerun derives that same key, so they share one new hold.
 */
async function authorize(client: Client, body: Schemas["AuthorizeBody"], key: string | undefined): Promise<HoldKeeper> {
  const sentAt = performance.now();
  let sequence: number | undefined;
  try {
    const reserved = await client.account.authorize(body, { ...client.retryOptions, idempotencyKey: key });
    sequence = reserved.replayed ? reserved.sequence : undefined;
    const keeper = new HoldKeeper(client.account, reserved, sentAt, client.retryOptions);
    await keeper.confirm();
    return keeper;
  } catch (error) {
    if (isRefusal(error) && error.replayed) sequence = error.problem.sequence;
    else if (!(error instanceof HoldEndedError) || error.end === "captured") throw error;
    if (key === undefined || sequence === undefined) throw error;
    return authorize(client, body, `after-${sequence}`);
  }
}

/** Its methods are closures, so that work can take them out of the job. */
function holdOn(
  client: Client,
  keeper: HoldKeeper,
  body: Schemas["AuthorizeBody"],
  caller: AbortSignal | undefined,
): Hold {
  const finished = new AbortController();
  const heartbeats = keeper.keepAlive(finished.signal);
  const signal = anyOf([keeper.ended, caller], finished.signal);
  const unanswered = new Set<Part>();
  let [captured, cost]: [number, number | undefined] = [keeper.captured, undefined];
  let note: Note = { reason: body.reason ?? null, metadata: body.metadata ?? null };
  let settled: Promise<Written | null> | undefined;

  const sent = () => [...unanswered].reduce((sum, part) => sum + part.amount, 0);
  const left = () => (cost === undefined ? null : Math.max(0, cost - captured - sent()));

  async function end(workFinished: boolean): Promise<Written | null> {
    finished.abort();
    const bills = workFinished || (left() ?? 0) + sent() > 0;
    if (!bills) return briefly(heartbeats.then(() => keeper.release())).then(() => null);
    await briefly(heartbeats);
    const bill: Bill = {
      ...note,
      account: client.account.id,
      operation_id: keeper.id,
      idempotency_key: newIdempotencyKey(),
      amount: workFinished ? left() : (left() ?? 0),
      held: Math.max(0, keeper.held - sent()),
      unanswered_parts: [...unanswered],
      labels: body.labels ?? null,
    };
    return client.ledger.sendBill(bill, keeper.whileItLasts()).catch((failure: unknown) => {
      throw new UnbilledError(bill, cost ?? captured + (workFinished ? keeper.held : sent()), failure);
    });
  }

  function setCost(amount: number): void {
    if (settled) throw new Error(`The hold ${keeper.id} is settled, so its cost cannot change`);
    cost = credits(amount);
  }

  return {
    signal,
    get held() {
      return keeper.held;
    },
    setCost,
    addCost: (amount) => {
      setCost((cost ?? 0) + credits(amount));
    },
    setNote: (more) => {
      note = { ...note, ...more };
    },
    extend: (amount) => keeper.add(amount, signal),
    heartbeat: () => keeper.renew(signal),
    async capturePart(amount) {
      const part = { amount: credits(amount), idempotency_key: newIdempotencyKey() };
      unanswered.add(part);
      try {
        await keeper.capturePart(part);
      } catch (error) {
        if (!(error instanceof NoAnswerError)) unanswered.delete(part);
        throw error;
      }
      unanswered.delete(part);
      captured += amount;
    },
    settle: () => (settled ??= end(true)),
    cancel: () => (settled ??= end(false)),
  };
}

function credits(amount: number): number {
  if (!Number.isSafeInteger(amount) || amount < 0) {
    throw new RangeError(`The cost must be a whole number of credits, not ${amount}`);
  }
  return amount;
}

function briefly(call: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  void call
    .catch(() => undefined)
    .then(() => {
      done.abort();
    });
  return pause(BRIEF_WAIT_MS, done.signal);
}
