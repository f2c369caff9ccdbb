import type { Account } from "./account.js";
import { isRefusal } from "./errors.js";
import type { Ledger } from "./ledger.js";
import type { CallOptions } from "./options.js";
import type { Written } from "./types.js";

/** What a capture may say about the work. */
export interface Note {
  reason?: string | null;
  metadata?: Record<string, string> | null;
}

/** A partial capture that was sent, and got no answer. */
export interface Part {
  amount: number;
  idempotency_key: string;
}

/** All that it takes to bill finished work. It is plain JSON, and bills once however often it is sent. */
export interface Bill extends Note {
  account: string;
  operation_id: string;
  idempotency_key: string;
  /** What is left to bill after all parts, or null for all that is still held. */
  amount: number | null;
  /** What was last known to be held, after all parts. */
  held: number;
  unanswered_parts: Part[];
  labels: Record<string, string> | null;
}

/**
 * The work is done, so it is billed even over the hold or after it. The id alone keeps that to once, so the capture
 * names no hold: it may end that of a later attempt, whose work is then not billed again.
 */
export async function sendBill(ledger: Ledger, bill: Bill, options: CallOptions): Promise<Written | null> {
  const account = ledger.account(bill.account);
  const refusedParts = await sendParts(account, bill, options);
  const amount = bill.amount === null ? {} : { amount: bill.amount + refusedParts };
  const { operation_id, labels, reason = null, metadata = null } = bill;
  const shared = { overage: "up_to_available", reason, metadata } as const;
  const keyed = { ...options, idempotencyKey: bill.idempotency_key };
  try {
    return await account.capture(operation_id, { ...shared, ...amount }, keyed);
  } catch (error) {
    if (isRefusal(error, "reservation_captured")) return null;
    if (!isRefusal(error, "reservation_expired")) throw error;
  }
  const late = amount.amount ?? bill.held + refusedParts;
  try {
    return late === 0 ? null : await account.charge({ ...shared, operation_id, amount: late, labels }, keyed);
  } catch (error) {
    if (!isRefusal(error, "operation_exists")) throw error;
  }
  // A part or another attempt has used the id. A completion bills the rest after a part, and nothing after a whole.
  const event = { specversion: "1.0", source: "/client", id: bill.idempotency_key, type: "usage.completed" } as const;
  const [rejected] = (
    await ledger.reportUsage([{ ...event, subject: bill.account, data: { operation_id, ...amount } }], options)
  ).rejected;
  if (rejected) throw new Error(`The completion was rejected: ${String(rejected.detail)}`);
  return null;
}

/** Returns the credits of those that the ledger did not take. */
async function sendParts(account: Account, bill: Bill, options: CallOptions): Promise<number> {
  let refused = 0;
  for (const { amount, idempotency_key } of bill.unanswered_parts) {
    try {
      await account.capture(
        bill.operation_id,
        { amount, final: false },
        { ...options, idempotencyKey: idempotency_key },
      );
    } catch (error) {
      if (!isRefusal(error) || error.status !== 409) throw error;
      refused += amount;
    }
  }
  return refused;
}
