import { count } from "../ui/format.js";
import { clause, consequences, debtChange, describe, moved, returned } from "./words.js";

/**
 * @typedef {object} Line one row of a history
 * @property {Entry} entry the latest of those that it stands for
 * @property {string} text
 * @property {string | null | undefined} reason
 * @property {number} change
 * @property {number} balance
 * @property {boolean} [open] whether it is a job that still holds credits
 */

/**
 * A history's balance is what is available less the debt, so a job changes it by the same whether or not it borrowed.
 * @param {Entry} entry
 */
const lessDebt = ({ balance }) => balance.available - (balance.debt ?? 0);

const HOLD_STEPS = new Set(["reserved", "extended", "captured", "released", "reservation_expired"]);

/**
 * @param {Entry} entry
 * @returns {Line}
 */
export const lineOf = (entry) => ({
  entry,
  text: describe(entry),
  reason: entry.reason,
  change: entry.delta - debtChange(entry),
  balance: lessDebt(entry),
});

/**
 * Folds all the steps of a hold into one line, at the place of the latest. The balance runs down from today's as
 * though each job had happened at once, so the lines add up even where jobs overlapped.
 * @param {Entry[]} entries an account's latest, newest first and with none left out
 */
export function summarize(entries) {
  /** @type {Map<number | undefined, Line>} */
  const jobs = new Map();
  /** @type {Line[]} */
  const lines = [];
  let balance = entries[0] ? lessDebt(entries[0]) : 0;
  for (const entry of entries) {
    const job = isHoldStep(entry) ? entry.operation : undefined;
    const known = jobs.get(job?.sequence);
    if (known) {
      known.reason ??= entry.reason;
      continue;
    }
    const line = { ...lineOf(entry), ...(job && wholeJob(entry, job)), balance };
    if (job) jobs.set(job.sequence, line);
    lines.push(line);
    balance -= line.change;
  }
  return lines;
}

/** @param {Entry} entry */
const isHoldStep = ({ type, operation }) =>
  HOLD_STEPS.has(type) || (type === "outcome" && operation?.status === "held");

/**
 * The latest step says it all, so a job reads the same when its first steps are further back than the page goes.
 * @param {Entry} latest
 * @param {NonNullable<Entry["operation"]>} job
 */
function wholeJob(latest, { status, held, captured }) {
  const open = status === "held";
  const taken = held + captured + moved(latest, "release") - moved(latest, "charge");
  const ending = status === "expired" ? ", timed out" : status === "released" ? ", released" : "";
  const used = captured > 0 || status === "captured" ? `, used ${count(captured)}` : "";
  const text = open
    ? `Holding ${count(held)}${clause(captured, "used so far")}`
    : `Held ${count(taken)}${used}${ending}${returned(latest)}${consequences(latest)}`;
  return { text, open, change: 0 - held - captured - latest.forfeited };
}
