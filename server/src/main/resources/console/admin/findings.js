import { path, post } from "../ledger/api.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { reasonField } from "../ui/fields.js";
import { count, credits, sentence } from "../ui/format.js";
import { accountLink, operationLink, runAddress } from "../ui/links.js";
import { list } from "../ui/list.js";
import { badge, rowButton } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";

/** @type {Partial<Record<Finding["kind"], (amount: string) => string>>} */
const REPAIRS = {
  projection_drift: () => "rewrites the account's rows in the query tables",
  snapshot_drift: () => "discards the account's snapshot",
  charged_but_failed: (amount) => `refunds ${amount}`,
  orphaned_charge: (amount) => `refunds ${amount}`,
  completed_but_unbilled: (amount) => `charges up to ${amount}`,
};

/**
 * @param {import("../ledger/api.js").Query} query
 * @param {string} none
 */
export const findings = (query, none) =>
  list({
    where: "findings",
    query,
    none,
    render: (/** @type {Finding[]} */ items) =>
      table(items, [
        ["Finding", story, "grow"],
        [
          "Actions",
          (finding) =>
            finding.status === "open" ? [repairButton(finding), dismissButton(finding)] : standing(finding),
          "actions",
        ],
      ]),
  });

/** @param {Finding} finding */
const story = ({ kind, detail, account, operation_id, reason }) => [
  sentence(kind),
  aside(detail),
  aside(accountLink(account), operation_id && operationLink(account, operation_id), reason),
];

/** @param {Finding} finding */
const standing = ({ status, handled_by }) =>
  status === "repairing"
    ? h("progress", { "aria-label": "Repairing" })
    : [badge(status, status === "repaired" ? "good" : "plain"), aside(handled_by && `by ${handled_by}`)];

/** @param {Finding} finding */
function repairButton({ id, kind, account, amount }) {
  const repair = REPAIRS[kind]?.(credits(amount ?? 0));
  const open = () => {
    ask({
      title: `Repair: ${sentence(kind)}`,
      about: `This checks ${account} again and, if the finding still holds, ${repair ?? ""}.`,
      action: "Repair",
      async submit() {
        location.hash = runAddress(await post(path`findings/${id}/repair`));
        return "The repair has started";
      },
    });
  };
  return repair !== undefined && rowButton("Repair", `finding ${count(id)}`, open);
}

/** @param {Finding} finding */
const dismissButton = ({ id, kind }) =>
  rowButton("Dismiss", `finding ${count(id)}`, () => {
    ask({
      title: `Dismiss: ${sentence(kind)}`,
      about:
        kind === "entries_lost"
          ? "This ends its alert. The finding stays, as the record of what was lost."
          : "Later runs will list it as dismissed, and never repair it.",
      action: "Dismiss",
      danger: true,
      fields: [reasonField()],
      submit: (values) => post(path`findings/${id}/dismiss`, { reason: values.text("reason") }).then(() => "Dismissed"),
    });
  });
