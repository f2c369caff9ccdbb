import { UnbilledError } from "./errors.js";
import { type Client, type Job, openHold } from "./hold.js";
import type { WriteOptions } from "./options.js";
import { untilRead } from "./streams.js";
import type { Schemas, Written } from "./types.js";

export interface Billed<Value> {
  /** What the work returned. */
  value: Value;
  /** The capture or the late charge. It is null if there is none, and for a stream, which is billed when it ends. */
  entry: Written | null;
  /** The same once the job is billed, also for a stream. */
  settled: Promise<Written | null>;
}

export async function withCredits<Value>(
  client: Client,
  body: Schemas["AuthorizeBody"],
  work: (job: Job) => Value | Promise<Value>,
  options: WriteOptions,
): Promise<Billed<Value>> {
  const [hold, { ttlMs }] = await openHold(client, body, options);
  const end = (finished: boolean, outcome: Pick<UnbilledError, "value" | "workError">) =>
    (finished && !options.signal?.aborted ? hold.settle() : hold.cancel()).catch((error: unknown) => {
      throw error instanceof UnbilledError ? Object.assign(error, outcome) : error;
    });
  let value: Value;
  try {
    hold.signal.throwIfAborted();
    value = await work(hold);
  } catch (workError) {
    await end(false, { value: undefined, workError });
    throw workError;
  }
  const stream = untilRead(value, (finished) => end(finished, { value, workError: undefined }), ttlMs, options.signal);
  if (stream) return { ...stream, entry: null };
  const settled = end(true, { value, workError: undefined });
  return { value, entry: await settled, settled };
}
