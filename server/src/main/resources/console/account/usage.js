import { get, path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { ZONE } from "../ui/format.js";
import { live } from "../ui/live.js";
import { button, empty, notice, section } from "../ui/parts.js";
import { chosen } from "../ui/view.js";
import { filterRow } from "./filters.js";
import { labelKeyField } from "./restriction.js";
import { usageChart } from "./usage-chart.js";
import { PERIOD_NAMES, periodNamed } from "./usage-periods.js";

const PAGE = 1000;
const MOST_PAGES = 10;
const SAMPLED_JOBS = 100;

/**
 * What an account used, over a period and by a label that the reader picks.
 * @param {string} account
 * @param {HTMLElement} [control]
 */
export function usage(account, control) {
  const content = h("div");
  const draw = () => {
    content.replaceChildren(figures(account, chosen("period"), chosen("by")));
  };
  const periods = select(
    "Period",
    "period",
    PERIOD_NAMES.map((name) => [name, name]),
    chosen("period"),
  );
  const label = labelKeyField("By label", "by", { value: chosen("by"), placeholder: "None" });
  /** @param {string} key */
  function pick(key) {
    const input = label.querySelector("input");
    if (input) input.value = key;
    input?.dispatchEvent(new Event("change", { bubbles: true }));
  }
  draw();
  return section(
    "Usage",
    [
      filterRow(
        draw,
        periods,
        label,
        live(() => suggestions(account, pick)),
      ),
      content,
    ],
    control,
  );
}

/**
 * A button for each label of the latest jobs.
 * @param {string} account
 * @param {(key: string) => void} pick
 */
async function suggestions(account, pick) {
  /** @type {Page<Operation>} */
  const { data } = await get(path`accounts/${account}/operations`, { limit: SAMPLED_JOBS });
  const keys = [...new Set(data.flatMap(({ labels }) => Object.keys({ ...labels })))].sort();
  const buttons = (keys.length > 0 ? ["", ...keys] : []).map((key) =>
    button(key ? `By ${key}` : "In total", () => {
      pick(key);
    }),
  );
  return h("div", { class: "switcher" }, buttons);
}

/**
 * @param {string} account
 * @param {string | undefined} period its name
 * @param {string | undefined} key of the label to group by
 */
function figures(account, period, key) {
  let all = false;
  return live((reload) => {
    const listAll = () => {
      all = true;
      reload();
    };
    return load(account, periodNamed(period), key, all ? null : listAll);
  });
}

/**
 * @param {string} account
 * @param {import("./usage-periods.js").Period} period
 * @param {string | undefined} key
 * @param {(() => void) | null} listAll
 */
async function load(account, period, key, listAll) {
  const [from, to] = [period.bounds.at(0), period.bounds.at(-1)].map((time) => new Date(time ?? 0).toISOString());
  const query = { from, to, interval: period.interval, time_zone: ZONE, limit: PAGE };
  const grouped = await allRows(account, { ...query, group_by: key });
  const rows = grouped ?? (await allRows(account, query)) ?? [];
  if (rows.length === 0) return empty("Nothing was used in this period.");
  return h(
    "div",
    {},
    !grouped && notice("warn", `The label ${key ?? ""} has too many values to chart, so this is the total.`),
    usageChart(rows, period, grouped ? key : undefined, listAll),
  );
}

/**
 * Null if there are too many.
 * @param {string} account
 * @param {import("../ledger/api.js").Query} query
 */
async function allRows(account, query) {
  /** @type {Usage[]} */
  const rows = [];
  /** @type {string | null} */
  let cursor = null;
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    /** @type {Page<Usage>} */
    const page = await get(path`accounts/${account}/usage`, { ...query, cursor });
    rows.push(...page.data);
    cursor = page.next_cursor;
    if (cursor === null) return rows;
  }
  return null;
}
