/**
 * @typedef {object} Words
 * @property {string} title
 * @property {(amount: string) => string} [repair] what one does, if the kind has one
 * @property {string} dismissal what stays as it is, and what later runs do
 */

const OTHER_DAMAGE = "Later runs report any other damage as a new finding.";
const NEVER_REPAIRED = "No run will ever repair this operation for it.";

/** @param {string} amount */
const refund = (amount) =>
  `refunds ${amount}. Borrowed ones cancel debt, and those of a grant that was revoked or corrected may be lost`;

/** @type {Record<Finding["kind"], Words>} */
export const KINDS = {
  projection_drift: {
    title: "Reports differ from the entries",
    repair: () => "writes its reports anew from the entries. No credits move",
    dismissal: `The wrong figures stay in lists and reports. ${OTHER_DAMAGE}`,
  },
  snapshot_drift: {
    title: "Saved state differs from the entries",
    repair: () => "discards its saved state, which is then worked out again from the entries. No credits move",
    dismissal: `The wrong state stays, and the account's commands may be decided by it. ${OTHER_DAMAGE}`,
  },
  wake_up_lost: {
    title: "Timer lost",
    repair: () => "sets its timer again. Holds and grants that are overdue end or start at once, and allowances renew",
    dismissal: `What falls due waits for the account's next command, so credits may stay on hold. ${OTHER_DAMAGE}`,
  },
  broken_chain: {
    title: "History damaged",
    dismissal:
      "This ends its alert. Until the entry is restored from a backup, runs check only that no more of this account's entries are altered, and repair nothing on it.",
  },
  entries_lost: {
    title: "Entries lost",
    dismissal: "This ends its alert. The finding stays, as the record of what was lost.",
  },
  charged_but_failed: {
    title: "Charged but failed",
    repair: refund,
    dismissal: `The customer stays charged for work that failed. ${NEVER_REPAIRED}`,
  },
  orphaned_charge: {
    title: "Charged but never finished",
    repair: refund,
    dismissal: `The customer stays charged. ${NEVER_REPAIRED}`,
  },
  completed_but_unbilled: {
    title: "Completed but unbilled",
    repair: (amount) =>
      `charges up to ${amount}, within any credit limit. What the account cannot pay is never collected`,
    dismissal: `The work stays unbilled. ${NEVER_REPAIRED}`,
  },
  billed_twice: {
    title: "Billed in two cells",
    repair: (amount) => `${refund(amount)}. The other cell's charge stays, so repair it in one cell only`,
    dismissal: `This cell's charge stays. ${NEVER_REPAIRED}`,
  },
  unknown_reservation: {
    title: "Parked event",
    dismissal:
      "The event stays parked, and is still applied if its operation appears. To stop that, dismiss it under Parked events.",
  },
  budget_mismatch: {
    title: "Budget figures disagree",
    dismissal: `The figures stay as they are. ${OTHER_DAMAGE}`,
  },
  budget_unconfirmed: {
    title: "Budget not confirmed",
    dismissal: "The budget stays unchecked until the other cell answers.",
  },
};

/** @type {Partial<Record<string, string>>} */
const TABLES = {
  account_balance: "the balance",
  account_search: "the search",
  account_usage: "usage",
  ledger_usage: "usage",
  ledger_entry: "the history",
  credit_grant: "grants",
  operation: "operations",
  allowance: "allowances",
  spending_limit: "limits",
  limit_count: "limits' counts",
};

/**
 * The finding's detail, with plain names for the tables that it lists, and without the error of a call to another cell.
 * @param {Finding} finding
 */
export const plainDetail = ({ kind, detail }) =>
  kind === "budget_unconfirmed"
    ? "The other cell could not be asked about this budget"
    : detail.replace(/^A replay differs from (.*)/, (_, /** @type {string} */ tables) => {
        const names = tables.split(", ").map((name) => TABLES[name] ?? name.replaceAll("_", " "));
        return `Wrong in: ${names.join(", ")}`;
      });
