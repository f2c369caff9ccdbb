import { count, inScreenZone, money, plural, when } from "../ui/format.js";
import { h } from "../ui/dom.js";
import { notice, terms } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";

const FAULTS_SHOWN = 100;

/**
 * @param {string} verb
 * @param {ImportResult} result
 */
export const totals = (verb, { granted, credits, accounts, new_accounts, prices, duplicates, skipped }) =>
  terms("figures", [
    [verb, plural(granted, "row")],
    ["Credits", count(credits)],
    ["Accounts", count(accounts)],
    ["New accounts", count(new_accounts)],
    ["Sold for", prices.map(({ amount, currency }) => money(amount, currency)).join(", ")],
    ["Granted before", duplicates > 0 && plural(duplicates, "row")],
    ["Skipped for being 0", skipped > 0 && plural(skipped, "row")],
  ]);

/** @param {ImportResult} result */
export const largestRows = ({ largest }) =>
  table(largest, [
    ["Line", ({ line }) => String(line), "muted"],
    [
      "Grant",
      ({ account, operation_id, starts_at, expires_at }) => [
        account,
        aside(
          operation_id,
          starts_at && h("span", {}, "starts ", when(starts_at)),
          expires_at && h("span", {}, "expires ", when(expires_at)),
        ),
      ],
      "grow",
    ],
    ["Credits", ({ amount }) => count(amount), "number"],
  ]);

/** @param {{ field: string, message: string }[]} found each field is a line and a column, such as "line 2: amount" */
export function faults(found) {
  const rest = found.length > FAULTS_SHOWN ? ` These are the first ${count(FAULTS_SHOWN)}.` : "";
  return [
    notice("bad", `The file has ${plural(found.length, "fault")}, so nothing can be granted.${rest}`),
    table(found.slice(0, FAULTS_SHOWN), [
      ["Where", ({ field }) => field.replace("line", "Line"), "muted"],
      ["Fault", ({ message }) => inScreenZone(message), "grow"],
    ]),
  ];
}
