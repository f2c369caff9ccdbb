import type { Bill } from "./bill.js";
import type { Operation, Problem, RefusalCode } from "./types.js";

/** The base of the client's errors. Alone, it means that something other than the ledger answered. */
export class LedgerError extends Error {
  override name = "LedgerError";
}

/** The ledger said no, and moved no credits. */
export class RefusalError extends LedgerError {
  override name = "RefusalError";
  readonly code: RefusalCode;
  readonly status: number;

  /** `replayed` says that an earlier request with the same key was declined. */
  constructor(
    readonly problem: Problem,
    readonly replayed = false,
  ) {
    super(`${problem.code}: ${problem.detail}`);
    this.code = problem.code;
    this.status = problem.status;
  }
}

interface FieldsByCode {
  insufficient_credits: { requested: number; available: number; sequence: number };
  limit_reached: { requested: number; limit: string; remaining: number; resets_at: string; sequence: number };
  invalid_request: Required<Pick<Problem, "errors">>;
  wrong_cell: { home: string };
}

/** A refusal with one of these codes, whose problem has the fields that come with the code. */
export type Refusal<Code extends RefusalCode> = Code extends unknown
  ? RefusalError & { code: Code; problem: Code extends keyof FieldsByCode ? FieldsByCode[Code] : unknown }
  : never;

/** Whether the error is a refusal with one of the codes, or with any code if none is given. */
export function isRefusal<Code extends RefusalCode>(error: unknown, ...codes: Code[]): error is Refusal<Code> {
  return error instanceof RefusalError && (codes.length === 0 || codes.some((code) => code === error.code));
}

/** The client gave up, so a write may or may not have taken effect. To find out, repeat it with the same key. */
export class NoAnswerError extends LedgerError {
  override name = "NoAnswerError";

  constructor(
    request: string,
    readonly idempotencyKey: string | undefined,
    cause: unknown,
  ) {
    super(`${request} was not answered: ${String(cause)}`, { cause });
  }
}

/** How a hold ended, or `unknown` if it could not be renewed in time or its id now names a later hold. */
export type HoldEnd = Exclude<Operation["status"], "held"> | "unknown";

/** Thrown in place of starting the work, and the reason of a job's signal once it has started. */
export class HoldEndedError extends LedgerError {
  override name = "HoldEndedError";

  constructor(
    readonly operationId: string,
    readonly end: HoldEnd,
    cause?: unknown,
  ) {
    super(`The hold ${operationId} ${end === "unknown" ? "can no longer be relied on" : `is ${end}`}`, { cause });
  }
}

/** Work was done, but its cost was refused or not answered: `cause` says which. Store `bill`, and `sendBill` it later. */
export class UnbilledError extends LedgerError {
  override name = "UnbilledError";
  readonly operationId: string;
  /** What the work of `withCredits` returned, or else what it threw. */
  value: unknown;
  workError: unknown;

  constructor(
    readonly bill: Bill,
    readonly cost: number,
    cause: unknown,
  ) {
    super(`${bill.operation_id} is done, but billing it failed: ${String(cause)}`, { cause });
    this.operationId = bill.operation_id;
  }
}
