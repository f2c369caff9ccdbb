import { get, path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { count, credits, fromNow, labelled, money, when } from "../ui/format.js";
import { operationLink } from "../ui/links.js";
import { live } from "../ui/live.js";
import { empty, section } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { changeButton, endButton, startButton } from "./allowance-actions.js";

/**
 * The allowances that run or are yet to start. An account has no more of them than fit in a page.
 * @param {string} account
 * @param {"staff" | "customer"} reader
 */
export const plan = (account, reader) =>
  section(
    "Plan",
    live(async () => {
      /** @type {Page<Allowance>[]} */
      const pages = await Promise.all(
        ["active", "scheduled"].map((status) => get(path`accounts/${account}/allowances`, { status })),
      );
      const allowances = pages.flatMap(({ data }) => data);
      if (allowances.length === 0) return empty("The account has no plan.");
      return table(allowances, reader === "staff" ? FOR_STAFF : FOR_CUSTOMERS);
    }),
    reader === "staff" && startButton(account, true),
  );

/** @param {Allowance} allowance */
function summary(allowance) {
  const { amount, every, rollover_cap, applies_to, period, periods } = allowance;
  return [
    h("div", {}, `${credits(amount)} a ${every}`),
    next(allowance),
    aside(
      periods !== null && period > 0 && `${every} ${count(period)} of ${count(periods)}`,
      rollover_cap > 0 && `up to ${count(rollover_cap)} carry over`,
      applies_to && `only for ${labelled(applies_to)}`,
    ),
  ];
}

/** @param {Allowance} allowance */
function next({ status, next_at, next_terms, ends_at }) {
  const time = next_at ?? ends_at;
  const event = next_at === null ? "Ends" : status === "scheduled" ? "Starts" : "Renews";
  const change =
    next_terms && `, with ${credits(next_terms.amount)} and up to ${count(next_terms.rollover_cap)} to carry over`;
  return time && h("div", { class: "muted" }, `${event} `, fromNow(time), ", on ", when(time), next_at && change);
}

/** @param {Allowance} allowance */
function cost({ price, periods, every, next_terms }) {
  const [now, later] = [price, next_terms?.price].map((each) => each && money(each.amount, each.currency));
  return [
    now && `${now} ${periods === null ? `a ${every}` : "in all"}`,
    later && later !== now && `${later} from the next period`,
  ];
}

/** @type {import("../ui/table.js").Column<Allowance>[]} */
const FOR_CUSTOMERS = [["Allowance", summary, "grow"]];

/** @type {import("../ui/table.js").Column<Allowance>[]} */
const FOR_STAFF = [
  [
    "Allowance",
    (each) => [...summary(each), aside(operationLink(each.account, each.allowance_id), ...cost(each))],
    "grow",
  ],
  ["Actions", (each) => [changeButton(each), endButton(each)], "actions"],
];
