import { stackedBars } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/format.js";
import { button } from "../ui/parts.js";
import { table } from "../ui/table.js";

/** As many as the style sheet has colours for. The smaller groups share one more. */
const COLOURS = 6;

/**
 * @typedef {object} Group
 * @property {string} name
 * @property {number} captured
 * @property {number} refunded
 * @property {number[]} values what it captured in each interval
 */

/**
 * A bar for each interval, beside each group's total.
 * @param {Usage[]} rows
 * @param {import("./usage-periods.js").Period} period
 * @param {string | undefined} key of the label that the rows are grouped by
 * @param {(() => void) | null} listAll null once every group is to be listed
 */
export function usageChart(rows, { bounds, name }, key, listAll) {
  const groups = groupsOf(rows, bounds, key);
  const series = capped(groups);
  const listed = (listAll ? series : groups).map((group, index) => ({ ...group, colour: Math.min(index, COLOURS) }));
  const total = groups.length > 1 ? [{ ...merged("Total", groups), colour: null }] : [];
  const totals = table(
    [...total, ...listed],
    [
      [
        key ?? "Credits",
        (group) =>
          group.colour === null
            ? h("strong", {}, group.name)
            : h("span", { class: `key series-${String(group.colour)}` }, group.name),
        "grow",
      ],
      ["Refunded", ({ refunded }) => count(refunded), "number muted"],
      ["Used", ({ captured }) => count(captured), "number strong"],
    ],
  );
  const more = listAll && groups.length > series.length && h("p", { class: "more" }, button("List all", listAll));
  return h(
    "div",
    { class: "usage" },
    stackedBars("Credits used", bounds.slice(0, -1).map(name), series),
    h("div", {}, totals, more),
  );
}

/**
 * Largest first.
 * @param {Usage[]} rows
 * @param {number[]} bounds
 * @param {string | undefined} key
 */
function groupsOf(rows, bounds, key) {
  /** @type {Map<string | null, Group>} */
  const groups = new Map();
  for (const { start, labels, captured, refunded } of rows) {
    const value = key === undefined ? "All" : (labels[key] ?? null);
    const name = value ?? `With no ${key ?? ""}`;
    const group = groups.get(value) ?? { name, captured: 0, refunded: 0, values: bounds.slice(1).map(() => 0) };
    const at = Math.max(
      0,
      bounds.findLastIndex((bound) => bound <= Date.parse(start)),
    );
    group.values[at] = (group.values[at] ?? 0) + captured;
    group.captured += captured;
    group.refunded += refunded;
    groups.set(value, group);
  }
  return [...groups.values()].sort((a, b) => b.captured - a.captured);
}

/**
 * The groups that have a colour of their own, and the others as one.
 * @param {Group[]} groups
 */
const capped = (groups) =>
  groups.length > COLOURS + 1
    ? [...groups.slice(0, COLOURS), merged(`${count(groups.length - COLOURS)} others`, groups.slice(COLOURS))]
    : groups;

/**
 * @param {string} name
 * @param {Group[]} groups at least one
 * @returns {Group}
 */
const merged = (name, groups) =>
  groups.reduce((sum, { captured, refunded, values }) => ({
    name,
    captured: sum.captured + captured,
    refunded: sum.refunded + refunded,
    values: sum.values.map((value, at) => value + (values[at] ?? 0)),
  }));
