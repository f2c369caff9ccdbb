import { get } from "../ledger/api.js";
import { now } from "../ledger/clock.js";
import { download } from "../ledger/download.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { fieldRow, select, Values, zoneField } from "../ui/fields.js";
import { count, money, sentence, signed } from "../ui/format.js";
import { live } from "../ui/live.js";
import { button, empty, heading, notice, section, sideBySide } from "../ui/parts.js";
import { table } from "../ui/table.js";
import { choose, chosen } from "../ui/view.js";

/** @typedef {Close["lines"][number]} Line */

const MONTHS_OFFERED = 36;

/** @type {{ figure: Exclude<keyof Line, "account" | "category" | "unit">, out?: boolean, inCredits: string, inMoney: string }[]} */
const ROWS = [
  { figure: "opening", inCredits: "At the start", inMoney: "Deferred revenue at the start" },
  { figure: "granted", inCredits: "Granted", inMoney: "Sold" },
  { figure: "consumed", out: true, inCredits: "Used", inMoney: "Earned" },
  {
    figure: "refunded",
    inCredits: "Refunded, or reversed by chargebacks",
    inMoney: "Reversed by refunds and chargebacks",
  },
  { figure: "expired", out: true, inCredits: "Expired", inMoney: "Expired (breakage)" },
  { figure: "revoked", out: true, inCredits: "Revoked or charged back", inMoney: "Revoked or charged back" },
  { figure: "reissued", inCredits: "Reissued", inMoney: "Reissued" },
  { figure: "closing", inCredits: "At the end", inMoney: "Deferred revenue at the end" },
];

export function monthEndPage() {
  const choice = periodForm();
  const result = h("div");
  function period() {
    const values = new Values(choice);
    return { month: values.text("month"), time_zone: values.text("time_zone"), provisional: true };
  }
  function show() {
    const query = period();
    result.replaceChildren(live(async () => report(await get("close", query))));
  }
  choice.addEventListener("change", () => {
    choose("month", period().month);
    choose("time_zone", period().time_zone);
    show();
  });
  show();
  const exportButton = button("Export by account", () => {
    askExport(period());
  });
  return [heading("Month end", "How what you owe your customers moved in a month.", exportButton), choice, result];
}

/** It starts at the last month that has ended. */
function periodForm() {
  const today = new Date(now());
  const named = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });
  const starts = Array.from(
    { length: MONTHS_OFFERED },
    (_, back) => new Date(Date.UTC(today.getFullYear(), today.getMonth() - back)),
  );
  /** @type {[string, string][]} */
  const months = starts.map((start) => [start.toISOString().slice(0, 7), named.format(start)]);
  const linked = chosen("month");
  if (linked && !months.some(([value]) => value === linked)) months.push([linked, linked]);
  const month = select("Month", "month", months, linked ?? months[1]?.[0]);
  return h("form", { class: "filters" }, fieldRow(month, zoneField("Time zone", "time_zone", chosen("time_zone"))));
}

/** @param {Close} close */
function report({ complete, lines }) {
  const units = [...new Set(lines.map(({ unit }) => unit))];
  return h(
    "div",
    { class: "page" },
    !complete && notice("warn", "This month has not closed, so its figures are provisional."),
    lines.length === 0 && empty("No credits were owed or moved in this month."),
    sideBySide(
      ...units.map((unit) =>
        section(
          sentence(unit),
          unitTable(
            unit,
            lines.filter((line) => line.unit === unit),
          ),
        ),
      ),
    ),
  );
}

/**
 * @param {string} unit
 * @param {Line[]} lines one for each category
 */
function unitTable(unit, lines) {
  const counted = unit === "credits";
  /** @type {(line: Line) => import("../ui/table.js").Column<(typeof ROWS)[number]>} */
  const column = (line) => [
    sentence(line.category),
    ({ figure, out }) => {
      const amount = BigInt(line[figure]) * (out ? -1n : 1n);
      return counted ? (amount < 0 ? signed : count)(amount) : money(amount, unit);
    },
    "number",
  ];
  const rows = ROWS.filter(({ figure }) => figure !== "reissued" || lines.some(({ reissued }) => reissued !== 0));
  const figures = table(rows, [
    ["Figure", (row) => (counted ? row.inCredits : row.inMoney), "grow"],
    ...lines.map(column),
  ]);
  return h("div", { class: "totalled" }, figures);
}

/** @param {import("../ledger/api.js").Query} period */
function askExport(period) {
  const [month, zone] = [String(period["month"]), String(period["time_zone"])];
  /** @param {Headers} headers */
  const name = (headers) =>
    `${headers.get("Ledger-Complete") === "true" ? "" : "PROVISIONAL-"}close-${month}-${zone}.csv`;
  ask({
    title: "Export by account",
    about: `A CSV file of ${month} in ${zone}, with a row for each account, category and unit. Money is in minor units, such as cents. If the month has not closed, the file's name says that it is provisional.`,
    action: "Export",
    async submit() {
      return `Exported ${await download(name, "close.csv", { ...period, spreadsheet: true })}`;
    },
  });
}
