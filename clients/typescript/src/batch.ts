import { isTemporary } from "./answer.js";
import { LedgerError } from "./errors.js";
import { newIdempotencyKey, type WriteOptions } from "./options.js";
import { pause } from "./signals.js";
import { backoffMs, type Transport } from "./transport.js";
import type { Schemas } from "./types.js";

/** An id in `path` is percent-encoded, as by `encodeURIComponent`. The `account` is not. */
export type BatchCommand = { account: string; idempotency_key?: string } & (
  | { path: "grants"; body: Schemas["GrantBody"] }
  | { path: "reservations"; body: Schemas["AuthorizeBody"] }
  | { path: "charges"; body: Schemas["ChargeBody"] }
  | { path: "refunds"; body: Schemas["RefundBody"] }
  | { path: `reservations/${string}/extend`; body: Schemas["ExtendBody"] }
  | { path: `reservations/${string}/capture`; body?: Schemas["CaptureBody"] }
  | { path: `reservations/${string}/release`; body?: Schemas["ReleaseBody"] }
  | { path: `grants/${string}/revoke`; body?: Schemas["RevokeBody"] }
  | { path: `grants/${string}/chargeback`; body?: Schemas["ChargebackBody"] }
  | { path: `grants/${string}/extend`; body: Schemas["ExtendGrantBody"] }
  | { path: "allowances"; body: Schemas["AllowanceBody"] }
  | { path: `allowances/${string}/change`; body: Schemas["ChangeAllowanceBody"] }
  | { path: `allowances/${string}/end`; body?: Schemas["EndAllowanceBody"] }
  | { path: `limits/${string}`; body: Schemas["LimitBody"] }
  | { path: `limits/${string}/remove`; body?: Schemas["RemoveLimitBody"] }
  | { path: "freeze"; body?: Schemas["FreezeBody"] }
  | { path: "unfreeze"; body?: Schemas["UnfreezeBody"] }
  | { path: "credit-limit"; body: Schemas["CreditLimitBody"] }
  | { path: "budgets"; body: Schemas["BudgetBody"] }
  | { path: `budgets/${string}/top-up`; body: Schemas["TopUpBody"] }
  | { path: `budgets/${string}/close`; body?: Schemas["CloseBudgetBody"] }
  | { path: `budgets/${string}/force-close`; body?: Schemas["ForceCloseBody"] }
  | { path: "expire"; body?: Schemas["ExpireBody"] }
);

export type BatchResult = Schemas["WriteResult"] & { idempotency_key: string };

/** Commands with no key of their own get one from `idempotencyKey`, so the same call can be repeated. */
export interface BatchOptions extends WriteOptions {
  /** All the commands take effect, or none. They must be for one account. */
  atomic?: boolean | undefined;
}

type Keyed = BatchCommand & { idempotency_key: string };

/** Commands that were put off are sent again. An account's are put off together, so they keep their order. */
export async function batch(
  transport: Transport,
  commands: readonly BatchCommand[],
  given: BatchOptions,
): Promise<BatchResult[]> {
  const options = { ...given, idempotencyKey: given.idempotencyKey ?? newIdempotencyKey() };
  const keyed = commands.map((each, index) => ({
    ...each,
    idempotency_key: each.idempotency_key ?? `${options.idempotencyKey}-${index}`,
  }));
  const lastStart = transport.lastStart(options);
  let results = await send(transport, keyed, options);
  for (let failures = 0; results.some(isTemporary); failures++) {
    const pauseMs = backoffMs(failures);
    const retryForMs = lastStart - performance.now() - pauseMs;
    if (retryForMs < 0) break;
    await pause(pauseMs, options.signal);
    const putOff = results.map(isTemporary);
    const waiting = keyed.filter((_, index) => putOff[index]);
    const again = await send(transport, waiting, { ...options, retryForMs }).catch(keepWhatIsKnown);
    results = results.map((result) => (isTemporary(result) ? again.shift() : undefined) ?? result);
  }
  return results;
}

async function send(transport: Transport, commands: Keyed[], options: BatchOptions): Promise<BatchResult[]> {
  const call = {
    ...options,
    method: "POST",
    path: "/v1/batch",
    body: { commands, atomic: options.atomic },
  };
  const { results } = await transport.body<Schemas["BatchResults"]>(call);
  return results.map((result, index) => ({ ...result, idempotency_key: commands[index]?.idempotency_key ?? "" }));
}

/** Throwing would lose the results of the commands that have been decided. */
function keepWhatIsKnown(error: unknown): BatchResult[] {
  if (error instanceof LedgerError) return [];
  throw error;
}
