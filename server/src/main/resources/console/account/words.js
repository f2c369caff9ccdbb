import { count, credits, labelled, plural, sentence } from "../ui/format.js";

/**
 * The credits of an entry that made one kind of move.
 * @param {Entry} entry
 * @param {Entry["postings"][number]["move"]} move
 */
export const moved = (entry, move) =>
  entry.postings.filter((posting) => posting.move === move).reduce((sum, { amount }) => sum + amount, 0);

/**
 * What an entry added to the debt, or took off it if it is negative.
 * @param {Entry} entry
 */
export const debtChange = (entry) =>
  moved(entry, "borrow") +
  moved(entry, "charge_back") +
  moved(entry, "overdraw") -
  moved(entry, "repay") -
  moved(entry, "unborrow") -
  moved(entry, "forgive");

/** @type {Partial<Record<string, string>>} */
const DECLINES = {
  operation_exists: "this id had been used before",
  already_expired: "the grant's expiry had already passed",
  grant_ended: "the grant had already expired or been revoked",
  chargeback_exceeds_grant: "the chargeback was more than was left of the grant to take back",
  account_frozen: "the account was frozen",
  reservation_superseded: "it was meant for an earlier hold of this job",
  reservation_captured: "the job had already been billed",
  reservation_released: "the hold had already been released",
  reservation_expired: "the hold had already timed out",
  capture_exceeds_reservation: "the job tried to use more than it held",
  approval_already_used: "this approval had refunded the job before",
  refund_exceeds_capture: "the refund was more than was left to refund",
  limit_exceeded: "the account would have passed a limit on its size",
  allowance_ended: "the allowance had ended, or was in its last period",
  limits_and_budgets: "an account cannot have both a spending limit and an open budget",
};

/** @param {Entry} entry */
function whyDeclined({ code, amount, balance, drawable, limit_reached }) {
  if (limit_reached)
    return `needed ${count(amount)}, with only ${count(limit_reached.remaining)} left under the limit ${limit_reached.limit_id}`;
  if (code !== "insufficient_credits") return DECLINES[code ?? ""] ?? sentence(code ?? "").toLowerCase();
  if (drawable !== undefined) {
    const which =
      balance.credit_limit && !balance.restricted ? "to draw within the credit limit" : "that it could draw";
    return `needed ${count(amount)}, with only ${count(drawable)} ${which}`;
  }
  const held = balance.reserved > 0 ? ` and ${count(balance.reserved)} on hold` : "";
  return `needed ${count(amount)}, with only ${count(balance.available)} available${held}`;
}

/**
 * @param {number | null | undefined} amount
 * @param {string} what
 */
export const clause = (amount, what) => (amount ? `, ${count(amount)} ${what}` : "");

/** @param {Entry} entry */
export const returned = (entry) =>
  clause(moved(entry, "release") - moved(entry, "unborrow") - entry.forfeited, "returned");

/**
 * What an entry did besides its main effect.
 * @param {Entry} entry
 */
export function consequences(entry) {
  const { type, forfeited, shortfall = 0, claim = 0 } = entry;
  const debt = type === "debt_repaid" ? 0 : debtChange(entry);
  return (
    clause(Math.abs(debt), debt > 0 ? "added to the debt" : "taken off the debt") +
    clause(forfeited, "lost with a grant that had ended or been corrected") +
    clause(claim, "more to be taken if they come back to it") +
    clause(shortfall - claim, "more could not be taken")
  );
}

/** @param {Parameters<typeof labelled>[0]} filter */
export const onlyFor = (filter) => (filter ? `, only for ${labelled(filter)}` : "");

/** @param {Entry} entry */
function granted(entry) {
  const { amount, grant } = entry;
  const later = moved(entry, "schedule") > 0 ? ", to start later" : "";
  return `Granted ${plural(amount, `${grant?.category ?? ""} credit`)}${later}${onlyFor(grant?.applies_to)}`;
}

/** @param {Entry} entry */
function grantExtended({ operation_id, amount, expires_at }) {
  if (!operation_id.startsWith("_allowance."))
    return expires_at ? "Moved the grant's expiry" : "The grant no longer expires";
  return amount > 0 ? `Carried ${credits(amount)} over` : "Kept the grant for another period, for its held credits";
}

/** @param {NonNullable<Entry["allowance"]>} allowance */
export function allowanceTerms({ amount, every, periods, rollover_cap, applies_to }) {
  const length = periods ? ` for ${plural(periods, every)}` : "";
  return `${credits(amount)} a ${every}${length}${clause(rollover_cap, "may carry over")}${onlyFor(applies_to)}`;
}

/** @param {Limit | NonNullable<Entry["limit"]>} limit */
export const limitTerms = ({ amount, every, per, where }) =>
  `${credits(amount)} each ${every}${per ? ` for each ${per}` : ""}${onlyFor(where)}`;

/**
 * Who made an entry or a grant. A browser token is not told.
 * @param {{ actor?: string }} made
 */
export const byWhom = ({ actor }) => actor && `by ${actor === "system" ? "the ledger" : actor}`;

/** @type {Partial<Record<Entry["type"], (entry: Entry) => string | undefined>>} */
const WORDS = {
  granted,
  grant_started: ({ amount }) => `The grant started, with ${credits(amount)}`,
  allowance_started: ({ allowance }) => allowance && `Started an allowance of ${allowanceTerms(allowance)}`,
  allowance_changed: ({ allowance }) =>
    allowance && `Changed the allowance, from its next period, to ${allowanceTerms(allowance)}`,
  allowance_ended: ({ allowance, recorded_at }) =>
    allowance?.ends_at === recorded_at ? "Ended the allowance at once" : "Set the allowance to end with its period",
  allowance_expired: () => "The allowance reached its end",
  limit_set: ({ limit }) => limit && `Set a spending limit of ${limitTerms(limit)}`,
  limit_removed: () => "Removed the spending limit",
  reserved: ({ amount }) => `Held ${count(amount)}`,
  extended: ({ amount }) => (amount > 0 ? `Held ${count(amount)} more` : "Moved the hold's deadline"),
  captured: (entry) => `Used ${count(entry.amount)}${returned(entry)}`,
  charged: ({ amount }) => `Charged ${count(amount)}`,
  released: (entry) => `Released the hold${returned(entry)}`,
  reservation_expired: (entry) => `The hold timed out${returned(entry)}`,
  refunded: (entry) => `Refunded ${count(entry.amount)}${clause(moved(entry, "reissue_in"), "as a new grant")}`,
  revoked: ({ amount, grant }) => `${grant?.revoked ? "Revoked" : "Corrected"} the grant, taking ${credits(amount)}`,
  charged_back: ({ amount }) => `Charged back ${credits(amount)}`,
  grant_extended: grantExtended,
  frozen: () => "Froze the account",
  unfrozen: () => "Unfroze the account",
  credit_limit_set: ({ amount }) =>
    amount > 0 ? `Set the credit limit to ${count(amount)}` : "Removed the credit limit",
  debt_repaid: ({ amount }) => `Repaid ${count(amount)} of the debt`,
  grant_expired: ({ amount }) => `${credits(amount)} expired unused`,
  declined: (entry) => `Declined: ${whyDeclined(entry)}`,
  outcome: ({ outcome, superseded }) =>
    `The worker reported that ${superseded ? "an earlier attempt at " : ""}the job ${outcome ?? ""}`,
  repaired: () => "A reconciliation repaired derived data. No credits moved",
};

/**
 * One entry in plain words.
 * @param {Entry} entry
 */
export const describe = (entry) =>
  (WORDS[entry.type]?.(entry) ?? `${sentence(entry.type)}: ${credits(entry.amount)}`) + consequences(entry);
