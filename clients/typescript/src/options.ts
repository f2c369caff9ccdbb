export interface CallOptions {
  /** Ends the call, which then throws the signal's reason. A write may still take effect. */
  signal?: AbortSignal | undefined;
  /** How long one attempt may take. The default is 15 seconds. */
  timeoutMs?: number | undefined;
  /** How long after the first attempt another may start. The default is 30 seconds, and 0 turns retries off. */
  retryForMs?: number | undefined;
}

export interface WriteOptions extends CallOptions {
  /** By default, a new one for each call. Give your own to make the call safe to repeat after a crash. */
  idempotencyKey?: string | undefined;
}

export interface LedgerOptions extends Omit<CallOptions, "signal"> {
  /** Such as `https://ledger.example.com`, without `/v1`. */
  url: string;
  /** A key or a token, or a function that gets one. The function is called again when the ledger answers 401. */
  credential: string | (() => string | Promise<string>);
  fetch?: ((url: string, request: RequestInit) => Promise<Response>) | undefined;
}

export const DEFAULT_TIMEOUT_MS = 15_000;
export const DEFAULT_RETRY_FOR_MS = 30_000;

/** A plain copy. Spreading would lose a getter's value, such as the signal of a controller that is given as options. */
export function copyOf({ signal, timeoutMs, retryForMs, idempotencyKey }: WriteOptions = {}): WriteOptions {
  return { signal, timeoutMs, retryForMs, idempotencyKey };
}

/** 128 random bits. `crypto.randomUUID` would be missing from pages that are not served over HTTPS. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join("");
}
