import { path } from "../ledger/api.js";
import { tell } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { count, labelled, money, signed, when } from "../ui/format.js";
import { operationLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { badge, button, terms } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { aside, onPhone, table } from "../ui/table.js";
import { lineOf, summarize } from "./lines.js";
import { clause, describe } from "./words.js";

/** @param {Entry[]} entries */
const singly = (entries) => entries.map(lineOf);

/** @type {[string, { type?: string, fold: typeof singly, none: string }][]} */
const VIEWS = [
  ["Summary", { fold: summarize, none: "Nothing has happened on this account yet." }],
  ["Every entry", { fold: singly, none: "This account has no entries." }],
  [
    "Grants",
    {
      type: "granted,grant_started,revoked,charged_back,grant_extended,grant_expired",
      fold: singly,
      none: "Nothing has been granted.",
    },
  ],
  [
    "Terms",
    {
      type: "allowance_started,allowance_changed,allowance_ended,allowance_expired,limit_set,limit_removed,credit_limit_set,frozen,unfrozen",
      fold: singly,
      none: "The account has had no allowance, limit or freeze.",
    },
  ],
  ["Refunds", { type: "refunded", fold: singly, none: "Nothing has been refunded." }],
  ["Declines", { type: "declined", fold: singly, none: "Nothing has been declined." }],
];

/** @param {string} account */
export const history = (account) =>
  switchedSection("History", VIEWS, ({ type, fold, none }) =>
    list({
      where: path`accounts/${account}/entries`,
      query: { type },
      step: 40,
      none,
      render: (/** @type {Entry[]} */ entries) => historyTable(fold(entries)),
    }),
  );

/** @param {import("./lines.js").Line[]} lines */
export const historyTable = (lines) =>
  table(lines, [
    ["When", ({ entry }) => when(entry.recorded_at), "wide muted"],
    ["What happened", story, "grow"],
    [
      "Change",
      ({ change }) => h("span", { class: change > 0 ? "gain" : change < 0 ? undefined : "muted" }, signed(change)),
      "number",
    ],
    ["Balance", ({ balance }) => (balance < 0 ? signed : count)(balance), "number strong"],
  ]);

/** @param {import("./lines.js").Line} line */
function story({ entry, text, reason, open }) {
  const details = () => {
    showEntry(entry);
  };
  return [
    button(text, details, { class: `text ${entry.type}`, "aria-label": `${text}, entry ${String(entry.sequence)}` }),
    open && badge("in progress", "info"),
    aside(entry.operation_id && operationLink(entry.account, entry.operation_id), reason, labelled(entry.labels)),
    onPhone(when(entry.recorded_at)),
  ];
}

/** @param {Entry} entry */
function showEntry(entry) {
  const { price, starts_at } = entry.grant ?? entry.allowance ?? {};
  tell(
    `Entry ${count(entry.sequence)}`,
    h("p", {}, describe(entry)),
    terms("facts", [
      ["Recorded", entry.recorded_at],
      ["Occurred", entry.occurred_at],
      ["By", entry.actor],
      ["Reason", entry.reason],
      ["Labels", labelled(entry.labels)],
      [
        "Grants",
        entry.allocations
          .map(({ grant_id, amount }) => `${grant_id === "_debt" ? "Borrowed" : grant_id}: ${count(amount)}`)
          .join("\n"),
      ],
      ["Price", price && money(price.amount, price.currency)],
      ["Starts", starts_at],
      ["Deadline", entry.expires_at ?? entry.allowance?.ends_at],
      ["The limit resets", entry.limit_reached?.resets_at],
      ["Approval", entry.approval && `${entry.approval.id}, by ${entry.approval.approved_by}`],
      [
        "Left",
        `${count(entry.balance.available)} available, ${count(entry.balance.reserved)} on hold${clause(entry.balance.debt, "owed")}`,
      ],
      [
        "Metadata",
        Object.entries({ ...entry.metadata })
          .map((pair) => pair.join(": "))
          .join("\n"),
      ],
      ["Idempotency key", entry.idempotency_key],
      ["Hash", h("code", {}, entry.hash)],
    ]),
  );
}
