import { Refused } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { count, credits, exactly, money, plural } from "../ui/format.js";
import { messageOf, notice } from "../ui/parts.js";
import { allowanceTerms, debtChange, limitTerms, moved, onlyFor } from "./words.js";

/**
 * @typedef {(string | false | null | undefined)[]} Sentences
 * @typedef {object} Effect what all the entries of a preview do together
 * @property {Entry[]} entries
 * @property {(move: Parameters<typeof moved>[1]) => number} total
 * @property {number} gained the change in what is available
 */

/** @type {Partial<Record<string, string>>} */
const REFUSALS = {
  operation_exists: "This id has been used before.",
  already_expired: "It would be over before it starts, or is over already.",
  approval_already_used: "This approval has refunded this job before.",
  refund_exceeds_capture: "That is more than is left to refund.",
  chargeback_exceeds_grant: "That is more than is left of the grant to charge back.",
  reservation_captured: "The job has been billed in the meantime.",
  reservation_released: "The hold has been released in the meantime.",
  reservation_expired: "The hold has timed out in the meantime.",
  reservation_superseded: "This hold has ended, and the job has a new one.",
  idempotency_key_reused: "This form was already sent, with other values. Close it and see the history.",
};

/** @param {Problem} problem */
export const whyRefused = (problem) =>
  REFUSALS[problem.code] ?? (problem.status === 409 ? `${problem.title}.` : messageOf(new Refused(problem)));

/**
 * @param {number} amount
 * @param {string} what
 */
const some = (amount, what) => amount > 0 && `${credits(amount)} ${what}.`;

/** @param {string | null | undefined} time */
const expiry = (time) => (time ? `will expire on ${exactly(time)}` : "will never expire");

/** @param {Grant["price"] | undefined} price */
const priced = (price) => (price ? `, for ${money(price.amount, price.currency)}` : "");

/** @type {(entry: Entry, effect: Effect) => Sentences} */
function comingBack({ amount, grant }, { total, gained }) {
  const share = gained === 0 ? "None of the" : gained === amount ? "The" : `${count(gained)} of the`;
  return [
    `${share} ${credits(amount)} will be available again.`,
    some(total("expire"), "will be lost, because the grant or its period has ended"),
    some(total("revoke"), "will be lost, because the grant was revoked or corrected"),
    some(total("reissue_in"), `of an expired grant will come as a new grant, which ${expiry(grant?.expires_at)}`),
    some(total("return"), "will go back to the account's home cell"),
  ];
}

/** @type {(entry: Entry, effect: Effect) => Sentences} */
function allowanceStarted({ allowance }, { entries }) {
  if (!allowance) return [];
  const first = entries.find(({ type }) => type === "granted" || type === "grant_started");
  const price = priced(allowance.price) + (allowance.price ? (allowance.periods ? " in all" : " a period") : "");
  return [
    `The account will get ${allowanceTerms(allowance)}${price}.`,
    first?.expires_at
      ? `The current period is granted now, and ends on ${exactly(first.expires_at)}.`
      : `The first period starts on ${exactly(allowance.starts_at)}.`,
    allowance.ends_at ? `The allowance ends on ${exactly(allowance.ends_at)}.` : "It renews until it is ended.",
  ];
}

/** @type {(entry: Entry, effect: Effect) => Sentences} */
function allowanceEnded({ allowance, recorded_at }, { entries, total }) {
  if (entries.some(({ type }) => type === "allowance_expired")) {
    return [
      "The allowance will end now.",
      some(total("expire"), "will expire"),
      some(total("revoke"), "of later periods will be revoked"),
    ];
  }
  return [
    `The allowance will end on ${exactly(allowance?.ends_at ?? recorded_at)}, and nothing is taken before then.`,
    `What is left of it will then expire${allowance?.periods ? ", and any later periods will be revoked" : ""}.`,
  ];
}

/** @type {Partial<Record<Entry["type"], (entry: Entry, effect: Effect) => Sentences>>} */
const SENTENCES = {
  released: comingBack,
  refunded: comingBack,
  granted: ({ amount, grant }, { total }) => [
    `${plural(amount, `${grant?.category ?? ""} credit`)} will be granted${priced(grant?.price)}${onlyFor(grant?.applies_to)}.`,
    total("schedule") > 0 && grant?.starts_at && `The grant will start on ${exactly(grant.starts_at)}.`,
    `The grant ${expiry(grant?.expires_at)}.`,
  ],
  revoked: ({ amount, grant, shortfall = 0, claim = 0 }) => [
    `${credits(amount)} will be taken now, and the grant will ${grant?.revoked ? "end" : "go on"}.`,
    some(claim, "more will be taken as credits come back to it from holds or refunds"),
    some(shortfall - claim, "more can never be taken"),
  ],
  charged_back: ({ amount }, { total }) => [
    `${credits(amount)} will be charged back.`,
    some(total("revoke"), "will be taken from what is left of the grant"),
    some(total("charge_back"), "that it has held or spent will become debt"),
  ],
  grant_extended: ({ expires_at }) => [`The grant ${expiry(expires_at)}.`],
  allowance_started: allowanceStarted,
  allowance_changed: ({ allowance }) => [
    allowance && `From its next period the account will get ${allowanceTerms(allowance)}${priced(allowance.price)}.`,
  ],
  allowance_ended: allowanceEnded,
  frozen: ({ balance }) => ["No credits can be drawn.", some(balance.reserved, "on hold can still be used")],
  credit_limit_set: ({ amount, balance: { debt = 0 } }) => [
    amount > 0 ? `The account may owe up to ${credits(amount)}.` : "The account will not be able to borrow.",
    debt > amount && "Its debt is above that, and stays until it is repaid.",
  ],
  limit_set: ({ limit, sequence }) => [
    limit && `The limit will be ${limitTerms(limit)}, by the calendar of ${limit.time_zone}.`,
    limit?.sequence === sequence ? "It counts only what is drawn from now on." : "What it has counted so far is kept.",
  ],
};

/**
 * @param {Entry["balance"]} balance after the entries
 * @param {Effect} effect
 */
function outcome({ available, debt = 0, frozen }, { entries, gained }) {
  const borrowed = entries.reduce((sum, entry) => sum + debtChange(entry), 0);
  return [
    `The available credits will ${shift(available, gained)}.`,
    (debt > 0 || borrowed !== 0) && `The debt will ${shift(debt, borrowed)}.`,
    frozen && entries[0]?.type !== "frozen" && "The account stays frozen.",
  ];
}

/**
 * @param {number} after
 * @param {number} change
 */
const shift = (after, change) =>
  change === 0 ? `stay at ${count(after)}` : `go from ${count(after - change)} to ${count(after)}`;

/**
 * What a command will do, in plain words. Every figure is the ledger's own.
 * @param {Preview} preview
 */
export function forecast({ entries, refusal }) {
  const [own, last] = [entries.at(0), entries.at(-1)];
  if (refusal || !own || !last) return notice("warn", "The ledger would refuse this. ", refusal && whyRefused(refusal));
  /** @type {Effect} */
  const effect = {
    entries,
    total: (move) => entries.reduce((sum, entry) => sum + moved(entry, move), 0),
    gained: entries.reduce((sum, { delta }) => sum + delta, 0),
  };
  const sentences = [
    own.sequence === 1 && `This will make the new account ${own.account}.`,
    ...(SENTENCES[own.type]?.(own, effect) ?? []),
    some(effect.total("unborrow"), "that the account had borrowed will cancel debt"),
    some(effect.total("repay"), "will go to repay debt"),
    ...outcome(last.balance, effect),
  ];
  return h(
    "ul",
    {},
    sentences.map((text) => (text ? h("li", {}, text) : null)),
  );
}
