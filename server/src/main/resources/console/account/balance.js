import { get, path } from "../ledger/api.js";
import { watchAccount } from "../ledger/watch.js";
import { h } from "../ui/dom.js";
import { count, credits, fromNow, signed } from "../ui/format.js";
import { live, refreshPage } from "../ui/live.js";
import { notice, terms } from "../ui/parts.js";
import { balanceButtons } from "./balance-actions.js";

/**
 * Shows an account's balance, and from then on refreshes the whole page whenever the account changes.
 * @param {string} account
 * @param {AbortSignal} signal
 * @param {(balance: Balance) => HTMLElement} render
 */
export function watchedBalance(account, signal, render) {
  let watching = false;
  return live(async () => {
    /** @type {Balance} */
    const balance = await get(path`accounts/${account}/balance`);
    if (!watching) watchAccount(balance, signal, refreshPage);
    watching = true;
    return render(balance);
  });
}

/**
 * What is available, and all that qualifies it.
 * @param {Balance} balance
 */
export const balanceSummary = ({
  available,
  next_expiry,
  credit_limit,
  frozen,
  debt = 0,
  restricted = 0,
  scheduled = 0,
}) => [
  h("p", { class: "headline" }, h("strong", {}, count(available)), " available"),
  frozen && notice("warn", "The account is frozen, so no new work can start. Work in progress can finish."),
  restricted > 0 && h("p", {}, `${count(restricted)} of them can be used only with certain labels`),
  debt > 0 &&
    h(
      "p",
      {},
      `It owes ${credits(debt)}, which new credits repay first${restricted > 0 ? ", unless they are restricted" : ""}`,
    ),
  credit_limit !== undefined && h("p", { class: "muted" }, `Its credit limit is ${count(credit_limit)}`),
  scheduled > 0 && h("p", { class: "muted" }, `${count(scheduled)} more will start later`),
  next_expiry && h("p", { class: "muted" }, `${credits(next_expiry.amount)} will expire `, fromNow(next_expiry.at)),
];

/**
 * The balance, and the sum that leads to it.
 * @param {Balance} balance
 */
export function explained(balance) {
  const { available, granted, captured, refunded, expired, revoked, reserved, debt = 0, scheduled = 0 } = balance;
  const elsewhere = available - (granted - captured) - refunded - debt + expired + revoked + reserved + scheduled;
  return h(
    "div",
    { class: "balance" },
    balanceSummary(balance),
    terms("sum", [
      ["Granted", count(granted)],
      ["Not yet started", scheduled > 0 && signed(-scheduled)],
      ["Used", signed(0 - captured)],
      ["Refunded", refunded > 0 && signed(refunded)],
      ["Expired", expired > 0 && signed(-expired)],
      ["Revoked or charged back", revoked > 0 && signed(-revoked)],
      ["Debt", debt > 0 && signed(debt)],
      ["Regional budgets", elsewhere !== 0 && signed(elsewhere)],
      ["On hold", signed(0 - reserved)],
      ["Available", count(available)],
    ]),
    balanceButtons(balance),
  );
}
