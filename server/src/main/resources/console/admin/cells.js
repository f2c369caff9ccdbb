import { get } from "../ledger/api.js";
import { repeat } from "../ledger/watch.js";
import { h } from "../ui/dom.js";
import { count, fromNow, plural } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { live, refreshPage } from "../ui/live.js";
import { badge, empty, heading, notice, section, terms } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { aside, onPhone, table } from "../ui/table.js";

/** The difference between two cells' clocks at which the supplied alert fires. */
const LARGE_SKEW_MILLIS = 2000;

/** @type {Partial<Record<string, import("../ui/parts.js").Tone>>} */
const TONES = { up: "good", down: "bad", recovering: "warn", open: "good", closing: "info", forced: "warn" };

/** @type {[string, import("../ledger/api.js").Query][]} */
const BUDGETS = [
  ["Open", { status: "open" }],
  ["Closing", { status: "closing" }],
  ["Forced", { status: "forced" }],
  ["Undelivered", { delivered: false }],
  ["All", {}],
];

/** @param {Visit} visit */
export function cellsPage({ signal }) {
  repeat(2000, signal, refreshPage);
  return [
    heading(
      "Cells",
      "Each account has its home in one cell. Another spends its credits from a budget, and the home sees that spending when it is reported.",
    ),
    live(cellStatus),
    switchedSection("Budgets", BUDGETS, (query) =>
      list({ where: "budgets", query, none: "There is no such budget.", render: budgets }),
    ),
  ];
}

async function cellStatus() {
  /** @type {Cells} */
  const { cell, links } = await get("cells");
  if (cell === null) return notice("info", "This ledger is not one of several cells, so it has no links or budgets.");
  /** @type {HomeRule} */
  const rule = await get("home-rule");
  return h(
    "div",
    { class: "page" },
    section(`Links from this cell, ${cell}`, links.length > 0 ? linkTable(links) : empty("There is no other cell.")),
    section("Homes of new accounts", homes(rule)),
  );
}

/** @param {CellLink[]} links */
const linkTable = (links) =>
  table(links, [
    ["Cell", (link) => [`${link.cell} `, badge(link.state, TONES[link.state]), aside(...troubles(link))], "grow"],
    ["Format level", ({ format_level }) => format_level !== null && String(format_level), "wide number"],
    [
      "Undelivered",
      ({ undelivered_budgets, undelivered_since }) => [
        plural(undelivered_budgets, "budget"),
        aside(undelivered_since && h("span", {}, "since ", fromNow(undelivered_since))),
      ],
      "number",
    ],
  ]);

/** @param {CellLink} link */
function troubles({ state, answered_at, clock_skew_ms }) {
  const skew = clock_skew_ms ?? 0;
  return [
    state === "down" &&
      (answered_at ? h("span", {}, "It last answered ", fromNow(answered_at)) : "It has not answered"),
    state === "recovering" && "This cell was restored, and is learning what it lost",
    Math.abs(skew) > LARGE_SKEW_MILLIS &&
      `Its clock is ${plural(Math.round(Math.abs(skew) / 1000), "second")} ${skew > 0 ? "ahead" : "behind"}`,
  ];
}

/** @param {HomeRule} rule */
const homes = ({ version, agreed, homes: shared, prefixes, accounts }) => [
  !agreed && notice("warn", "Not every cell has confirmed this rule, so this one places no new account."),
  terms("facts", [
    ["Rule", `Version ${count(version)}`],
    ["By id", placed(accounts, "")],
    ["By its start", placed(prefixes, "…")],
    ["The rest", `In ${shared.join(" or ")}`],
  ]),
];

/**
 * @param {Partial<Record<string, string>>} exceptions
 * @param {string} ending
 */
const placed = (exceptions, ending) =>
  Object.entries(exceptions)
    .map(([id, cell = ""]) => `${id}${ending} in ${cell}`)
    .join(", ");

/** @param {Budget[]} items */
const budgets = (items) =>
  table(items, [
    ["Budget", story, "grow"],
    ["Set aside", ({ amount }) => count(amount), "wide number"],
    ["Overdraft", ({ overdraft }) => count(overdraft), "wide number"],
    ["Spent", ({ spent }) => count(spent), "number"],
    ["Left", ({ remaining }) => count(remaining), "number"],
  ]);

/** @param {Budget} budget */
const story = ({ account, budget_id, home, region, status, delivered, amount, overdraft }) => [
  accountLink(account),
  aside(
    budget_id,
    `from ${home} to ${region}`,
    badge(status, TONES[status]),
    !delivered && badge("undelivered", "warn"),
  ),
  onPhone(`${count(amount)} set aside`, overdraft > 0 && `overdraft of ${count(overdraft)}`),
];
