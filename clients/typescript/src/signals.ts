/** Timers fire at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs the action with a signal that aborts when a parent does, or after the time. Unlike `AbortSignal.any` and
 * `AbortSignal.timeout`, it leaves no listener and no timer behind.
 */
export async function withSignal<T>(
  parents: readonly (AbortSignal | undefined)[],
  timeoutMs: number,
  action: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const own = new AbortController();
  const follow = () => {
    const aborted = parents.find((parent) => parent?.aborted);
    if (aborted) own.abort(aborted.reason);
  };
  const timeOut = () => {
    own.abort(new DOMException(`Timed out after ${timeoutMs} ms`, "TimeoutError"));
  };
  const timer = timeoutMs <= LONGEST_TIMER_MS ? setTimeout(timeOut, timeoutMs) : undefined;
  for (const parent of parents) parent?.addEventListener("abort", follow);
  follow();
  try {
    return await action(own.signal);
  } finally {
    clearTimeout(timer);
    for (const parent of parents) parent?.removeEventListener("abort", follow);
  }
}

/** Waits for the time to pass or a signal to abort, whichever comes first. */
export function pause(ms: number, ...signals: (AbortSignal | undefined)[]): Promise<void> {
  return withSignal(signals, Math.max(0, ms), whenAborted);
}

/** The promise's result, unless the signal aborts first. */
export async function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (signal) await withSignal([signal], Infinity, (own) => Promise.race([promise, whenAborted(own)]));
  signal?.throwIfAborted();
  return promise;
}

/** A signal that aborts when a parent does, and follows them only until `stop` aborts. */
export function anyOf(parents: readonly (AbortSignal | undefined)[], stop: AbortSignal): AbortSignal {
  const own = new AbortController();
  for (const parent of parents) {
    if (parent?.aborted) own.abort(parent.reason);
    parent?.addEventListener(
      "abort",
      () => {
        own.abort(parent.reason);
      },
      { signal: stop },
    );
  }
  return own.signal;
}

function whenAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener("abort", () => {
      resolve();
    });
  });
}
