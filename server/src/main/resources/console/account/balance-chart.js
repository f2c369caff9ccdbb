import { get, path } from "../ledger/api.js";
import { now } from "../ledger/clock.js";
import { ceiling, chart } from "../ui/chart.js";
import { h, svg } from "../ui/dom.js";
import { count, minute, second } from "../ui/format.js";
import { live } from "../ui/live.js";
import { empty } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";

const DAY = 86_400_000;

/** @type {[string, number | null][]} */
const SPANS = [
  ["30 days", 30 * DAY],
  ["7 days", 7 * DAY],
  ["24 hours", DAY],
  ["All", null],
];

/** @param {string} account */
export const balanceChart = (account) =>
  switchedSection("Over time", SPANS, (span) =>
    live(async () => {
      const from = span && new Date(now() - span).toISOString();
      /** @type {BalanceHistory} */
      const past = await get(path`accounts/${account}/balance-history`, { from });
      return past.points.length === 0 ? empty("The chart starts with the first entry.") : draw(past);
    }),
  );

/** @param {BalanceHistory} past */
function draw({ from, to, points }) {
  const start = Date.parse(from);
  const span = Math.max(1000, Date.parse(to) - start);
  const top = ceiling(points.map(({ available, reserved }) => available + reserved));
  const placed = points.map((point) => ({ ...point, x: Math.max(0, (Date.parse(point.recorded_at) - start) / span) }));
  /** @param {(point: (typeof placed)[number]) => number} level */
  const steps = (level) =>
    placed
      .map((point, index) => (index === 0 ? "M0 " : `H${point.x.toFixed(4)}V`) + (level(point) / top).toFixed(4))
      .join("") + "H1";
  const free = steps(({ available }) => available);
  return chart({
    name: "The balance over time",
    top,
    marks: [
      svg("path", { class: "held", d: `${steps(({ available, reserved }) => available + reserved)}V0H0Z` }),
      svg("path", { class: "area", d: `${free}V0H0Z` }),
      svg("path", { class: "line", d: free }),
    ],
    ticks: [0, 0.5, 1].map((share) => (span < 600_000 ? second : minute)(start + share * span)),
    stops: placed.map(({ x, recorded_at, available, reserved }) => ({
      x,
      text: `${minute(Date.parse(recorded_at))}: ${count(available)} available, ${count(reserved)} on hold`,
    })),
    legend: [h("span", { class: "key" }, "Available"), h("span", { class: "key held" }, "On hold")],
  });
}
