import { path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { count, fromNow, labelled, when } from "../ui/format.js";
import { operationLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { section } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { aside, table } from "../ui/table.js";
import { correctButton, isLive, revokeButton } from "./grant-actions.js";
import { releaseButton } from "./job-actions.js";
import { byWhom } from "./words.js";

/** @type {[string, { where: string, status?: string, none: string }][]} */
const GRANT_VIEWS = [
  ["In spending order", { where: "spending-order", none: "No grant has credits left." }],
  ["Not yet started", { where: "grants", status: "scheduled", none: "No grant is waiting to start." }],
  ["All", { where: "grants", none: "Nothing has been granted." }],
];

/** @param {string} account */
export const grants = (account) =>
  switchedSection("Grants", GRANT_VIEWS, ({ where, status, none }) =>
    list({ where: path`accounts/${account}/${where}`, query: { status }, step: 5, none, render: grantTable }),
  );

/** @param {Grant[]} items */
const grantTable = (items) =>
  table(items, [
    [
      "Grant",
      (grant) => [
        operationLink(grant.account, grant.grant_id),
        aside(
          lifetime(grant),
          grant.category,
          `priority ${count(grant.priority)}`,
          grant.applies_to && `only for ${labelled(grant.applies_to)}`,
          grant.held > 0 && `${count(grant.held)} on hold`,
          byWhom(grant),
        ),
      ],
      "grow",
    ],
    [
      "Left",
      ({ remaining, scheduled, amount }) => [count(remaining + scheduled), aside(`of ${count(amount)}`)],
      "number strong",
    ],
    ["Actions", (grant) => isLive(grant) && [correctButton(grant), revokeButton(grant)], "actions"],
  ]);

/** @param {Grant} grant */
function lifetime({ status, starts_at, expires_at }) {
  if (status === "revoked") return "revoked";
  if (status === "scheduled" && starts_at) return h("span", {}, "starts ", when(starts_at));
  return expires_at
    ? h("span", {}, status === "expired" ? "expired " : "expires ", fromNow(expires_at))
    : "never expires";
}

/** @param {string} account */
export const holds = (account) =>
  section(
    "Open holds",
    list({
      where: path`accounts/${account}/operations`,
      query: { status: "held", order: "asc" },
      step: 5,
      none: "Nothing is on hold.",
      render: (/** @type {Operation[]} */ items) =>
        table(items, [
          [
            "Job, oldest first",
            ({ operation_id, created_at, expires_at, reason, labels }) => [
              operationLink(account, operation_id),
              aside(
                h("span", {}, "started ", when(created_at)),
                expires_at && h("span", {}, "times out ", fromNow(expires_at)),
                reason,
                labelled(labels),
              ),
            ],
            "grow",
          ],
          ["Held", ({ held }) => count(held), "number strong"],
          ["Actions", releaseButton, "actions"],
        ]),
    }),
  );
