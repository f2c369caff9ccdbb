import { json, send } from "../ledger/api.js";
import { ceiling, chart } from "../ui/chart.js";
import { h, svg } from "../ui/dom.js";
import { count, minute } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { live } from "../ui/live.js";
import { empty, heading, notice, section, sideBySide, terms } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { table } from "../ui/table.js";

/** @typedef {Overview["total"]} Activity */

const BEHIND_MILLIS = 5000;

/** @type {[string, number][]} */
const SPANS = [
  ["30 days", 720],
  ["7 days", 168],
  ["24 hours", 24],
  ["1 hour", 1],
];

export function overviewPage() {
  return [
    heading("Overview", "All accounts together."),
    switchedSection("Activity", SPANS, (hours) => live(() => load(hours), { every: 60_000 })),
  ];
}

/** @param {number} hours */
async function load(hours) {
  // Not fresh, because this is the page that must still load when the query tables are behind.
  const response = await send("GET", "overview", { hours, consistency: "eventual" });
  return summary(await json(response), Number(response.headers.get("Ledger-Lag-Ms")));
}

/**
 * @param {Overview} overview
 * @param {number} lag
 */
function summary(overview, lag) {
  const { total, top_spenders, most_declined } = overview;
  return h(
    "div",
    { class: "page" },
    lag > BEHIND_MILLIS &&
      notice("warn", "The query tables are behind, so these figures are old. Balances and commands are not affected."),
    terms("figures", [
      ["Credits used", count(total.captured)],
      ["Credits granted", count(total.granted)],
      ["Credits refunded", count(total.refunded)],
      ["Entries", count(total.entries)],
      ["Declines", count(total.declines)],
      ["Query lag", lag < 1000 ? "< 1 s" : `${count(Math.round(lag / 1000))} s`],
    ]),
    sideBySide(bars("Credits used", "captured", overview), bars("Declines", "declines", overview)),
    sideBySide(
      ranking("Top spenders", "Credits used", "captured", top_spenders),
      ranking("Most declined", "Declines", "declines", most_declined),
    ),
  );
}

/**
 * @param {string} name
 * @param {keyof Activity} figure
 * @param {Overview} overview
 */
function bars(name, figure, { steps }) {
  const width = 1 / steps.length;
  /** @type {{ x: number, label: string, value: number | bigint }[]} */
  const shown = steps.map(({ start, activity }, index) => ({
    x: (index + 0.5) * width,
    label: minute(Date.parse(start)),
    value: activity[figure],
  }));
  const top = ceiling(shown.map(({ value }) => Number(value)));
  const marks = shown.map(({ x, value }) =>
    svg("rect", { class: `bar ${figure}`, x: x - 0.35 * width, width: 0.7 * width, height: Number(value) / top }),
  );
  const ticks = [0, Math.floor(shown.length / 2), -1].map((index) => shown.at(index)?.label ?? "");
  const stops = shown.map(({ x, label, value }) => ({ x, text: `${label}: ${count(value)}` }));
  return section(name, chart({ name, top, marks, ticks, stops, legend: [] }));
}

/**
 * @param {string} title
 * @param {string} column
 * @param {keyof Activity} figure
 * @param {Overview["top_spenders"]} ranked
 */
const ranking = (title, column, figure, ranked) =>
  section(
    title,
    ranked.length === 0
      ? empty("None in this period.")
      : table(ranked, [
          ["Account", ({ account }) => accountLink(account), "grow"],
          [column, ({ activity }) => count(activity[figure]), "number strong"],
        ]),
  );
