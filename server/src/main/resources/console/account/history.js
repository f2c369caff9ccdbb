import { path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { dayField } from "../ui/fields.js";
import { count, labelled, signed, when } from "../ui/format.js";
import { operationLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { badge, button } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { aside, onPhone, table } from "../ui/table.js";
import { chosen } from "../ui/view.js";
import { showEntry } from "./entry-dialog.js";
import { filterRow } from "./filters.js";
import { lineOf, summarize } from "./lines.js";
import { byWhom } from "./words.js";

/** What stands for the operation in an entry about the account itself. */
const ACCOUNT_TERMS = "_account.terms";

/** @param {Entry[]} found */
const singly = (found) => found.map(lineOf);

/** @typedef {{ type?: string, fold: typeof singly, none: string }} View */

/** @type {[string, View][]} */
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
  switchedSection("History", VIEWS, (view) => {
    const lines = h("div", {}, entries(account, view));
    const redraw = () => {
      lines.replaceChildren(entries(account, view));
    };
    return h("div", {}, filterRow(redraw, dayFilter("From", "from"), dayFilter("Through", "through")), lines);
  });

/**
 * @param {string} label
 * @param {string} name
 */
const dayFilter = (label, name) => dayField(label, name, { value: chosen(name) });

/**
 * A time of a day that the address holds, in the screen's zone.
 * @param {string} name
 * @param {string} clock
 */
function chosenDayAt(name, clock) {
  const time = Date.parse(`${chosen(name) ?? ""}T${clock}`);
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/**
 * @param {string} account
 * @param {View} view
 */
function entries(account, { type, fold, none }) {
  const [from, to] = [chosenDayAt("from", "00:00"), chosenDayAt("through", "24:00")];
  return list({
    where: path`accounts/${account}/entries`,
    query: { type, from, to },
    step: 40,
    none: (from ?? to) ? "There is nothing in these days." : none,
    // A job that was open on the last of these days may have ended since.
    render: (/** @type {Entry[]} */ found) =>
      historyTable(fold(found).map((line) => (to ? { ...line, open: false } : line))),
  });
}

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
  const id = entry.operation_id !== ACCOUNT_TERMS && entry.operation_id;
  const details = () => {
    showEntry(entry);
  };
  return [
    button(text, details, { class: `text ${entry.type}`, "aria-label": `${text}, entry ${String(entry.sequence)}` }),
    open && badge("in progress", "info"),
    aside(id && operationLink(entry.account, id), byWhom(entry), reason, labelled(entry.labels)),
    onPhone(when(entry.recorded_at)),
  ];
}
