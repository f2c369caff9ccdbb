import { path } from "../ledger/api.js";
import { count, fromNow, labelled } from "../ui/format.js";
import { operationLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { section } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { releaseButton, revokeButton } from "./actions.js";

/** @param {string} account */
export const grants = (account) =>
  section(
    "Grants, in the order they will be spent",
    list({
      where: path`accounts/${account}/spending-order`,
      step: 5,
      none: "No grant has credits left.",
      render: (/** @type {Grant[]} */ items) =>
        table(items, [
          [
            "Grant",
            (grant) => [
              operationLink(account, grant.grant_id),
              aside(
                grant.category,
                `priority ${count(grant.priority)}`,
                grant.applies_to && `only for ${labelled(grant.applies_to)}`,
                grant.held > 0 && `${count(grant.held)} on hold`,
              ),
            ],
            "grow",
          ],
          ["Expires", ({ expires_at }) => (expires_at ? fromNow(expires_at) : "never"), "muted"],
          ["Left", ({ remaining, amount }) => [count(remaining), aside(`of ${count(amount)}`)], "number strong"],
          ["Actions", revokeButton, "actions"],
        ]),
    }),
  );

/** @param {string} account */
export const holds = (account) =>
  section(
    "Open holds",
    list({
      where: path`accounts/${account}/operations`,
      query: { status: "held" },
      step: 5,
      none: "Nothing is on hold.",
      render: (/** @type {Operation[]} */ items) =>
        table(items, [
          [
            "Job",
            ({ operation_id, reason, labels }) => [
              operationLink(account, operation_id),
              aside(reason, labelled(labels)),
            ],
            "grow",
          ],
          ["Times out", ({ expires_at }) => expires_at && fromNow(expires_at), "muted"],
          ["Held", ({ held }) => count(held), "number strong"],
          ["Actions", releaseButton, "actions"],
        ]),
    }),
  );
