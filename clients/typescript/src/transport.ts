import { Answer, isTemporary } from "./answer.js";
import { type Call, isRepeatable, type Outgoing, requestOf, targetOf } from "./call.js";
import { Credential } from "./credential.js";
import { NoAnswerError } from "./errors.js";
import { type CallOptions, DEFAULT_RETRY_FOR_MS, DEFAULT_TIMEOUT_MS, type LedgerOptions } from "./options.js";
import { pause, unlessAborted, withSignal } from "./signals.js";

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5_000;

/** An attempt that got no answer. */
interface Lost {
  cause: unknown;
}

/** Sends calls, and repeats them byte for byte where that is safe. */
export class Transport {
  readonly timeoutMs: number;
  readonly retryForMs: number;
  readonly #url: string;
  readonly #credential: Credential;
  readonly #fetch: LedgerOptions["fetch"];

  constructor(options: LedgerOptions) {
    if (!/^https?:\/\/[^@?#]+$/i.test(options.url)) {
      throw new TypeError("The url must be like https://ledger.example.com, with no login and no query");
    }
    this.#url = new URL(options.url).href.replace(/\/$/, "");
    this.#credential = new Credential(options.credential);
    this.#fetch = options.fetch;
    this.timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.retryForMs = options.retryForMs ?? DEFAULT_RETRY_FOR_MS;
  }

  /** For a call that begins now, the time after which no attempt starts. */
  lastStart(options: CallOptions): number {
    return performance.now() + (options.retryForMs ?? this.retryForMs);
  }

  /** The body of the answer, which the caller knows to be a `T` from the OpenAPI document. */
  async body<T>(call: Call): Promise<T> {
    return (await this.send(call)).body() as T;
  }

  /** The first answer that settles the call, be it a refusal. */
  async send(call: Call): Promise<Answer> {
    const [target, request] = [targetOf(call), requestOf(call)];
    const giveUp = (cause: unknown) => new NoAnswerError(`${call.method} ${target}`, call.idempotencyKey, cause);
    const lastStart = this.lastStart(call);
    for (let failures = 0; ; failures++) {
      const result = await this.#attemptRenewing(call, target, request);
      const answer = result instanceof Answer ? result : undefined;
      if (answer && !isTemporary(answer)) {
        // Being turned away now says nothing of what an earlier attempt did.
        if (failures > 0 && call.method !== "GET" && [401, 403].includes(answer.status)) throw giveUp(answer.error());
        return answer;
      }
      const pauseMs = Math.max(0, answer?.retryAfterMs ?? 0) + backoffMs(failures);
      if (!(isRepeatable(call) || answer?.status === 429) || !(performance.now() + pauseMs <= lastStart)) {
        throw giveUp(result instanceof Answer ? result.error() : result.cause);
      }
      await pause(pauseMs, call.signal);
    }
  }

  async #attemptRenewing(...attempt: [Call, string, Outgoing]): Promise<Answer | Lost> {
    const result = await this.#attempt(...attempt);
    const renew = result instanceof Answer && result.status === 401 && this.#credential.renewable;
    return renew ? this.#attempt(...attempt) : result;
  }

  /** Failing to get the credential counts as a lost attempt, as it usually comes over the same network. */
  async #attempt(call: Call, target: string, request: Outgoing): Promise<Answer | Lost> {
    call.signal?.throwIfAborted();
    const credential = this.#credential.current();
    try {
      return await withSignal([call.signal], call.timeoutMs ?? this.timeoutMs, async (signal) => {
        const authorization = await unlessAborted(credential, signal).catch((error: unknown) => {
          this.#credential.discard(credential);
          throw error;
        });
        request.headers.set("Authorization", authorization);
        const answer = await Answer.of(await (this.#fetch ?? fetch)(this.#url + target, { ...request, signal }));
        if (answer.status === 401) this.#credential.discard(credential);
        return answer;
      });
    } catch (cause) {
      call.signal?.throwIfAborted();
      return { cause };
    }
  }
}

/** Random, so that clients which failed together do not come back together. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
}
