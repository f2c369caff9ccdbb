import { path } from "../ledger/api.js";
import { may, me } from "../ledger/session.js";
import { h } from "../ui/dom.js";
import { count, labelled, when } from "../ui/format.js";
import { list } from "../ui/list.js";
import { badge, empty, heading, section, sideBySide } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { plan } from "./allowances.js";
import { balanceSummary, watchedBalance } from "./balance.js";
import { limits } from "./limits.js";
import { usage } from "./usage.js";

/**
 * The page for a customer. It changes nothing, links to no page of the staff, and needs only what a browser token reads.
 * @param {Visit} visit
 * @param {string} account
 */
export function usagePage({ signal }, account) {
  if (!may("read", account)) return [heading("Usage", account), empty("This account is not shown to you.")];
  const own = me().kind === "browser_token" && labelled(me().labels);
  return [
    heading("Usage", own ? `The balance is that of all ${account}. The usage is yours (${own}).` : account),
    watchedBalance(account, signal, (balance) =>
      balance.sequence === 0
        ? empty("There is no account with this id yet.")
        : h(
            "div",
            { class: "balance" },
            balanceSummary(balance),
            balance.reserved > 0 &&
              h("p", { class: "muted" }, `Work in progress holds another ${count(balance.reserved)}`),
          ),
    ),
    sideBySide(plan(account, "customer"), limits(account, "customer")),
    usage(account),
    section(
      "Latest work",
      list({ where: path`accounts/${account}/operations`, step: 10, none: "Nothing yet.", render: jobs }),
    ),
  ];
}

/** @param {Operation[]} operations */
const jobs = (operations) =>
  table(operations, [
    ["Started", ({ created_at }) => when(created_at), "muted"],
    [
      "Job",
      ({ operation_id, status, held, labels }) => [
        `${operation_id} `,
        status === "held" && badge("in progress", "info"),
        aside(labelled(labels), status === "held" && `${count(held)} on hold`),
      ],
      "grow",
    ],
    [
      "Used",
      ({ captured, refunded }) => [count(captured), aside(refunded > 0 && `${count(refunded)} refunded`)],
      "number strong",
    ],
  ]);
