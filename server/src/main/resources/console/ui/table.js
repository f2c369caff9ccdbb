import { h } from "./dom.js";

/**
 * @template T
 * @typedef {[heading: string, cell: (item: T) => Child | Child[], classes?: string]} Column
 * The class `number` aligns it right, `wide` leaves it out on a phone, and `actions` hides its heading.
 */

/** @typedef {import("./dom.js").Child} Child */

/**
 * @template T
 * @param {T[]} items
 * @param {Column<T>[]} columns
 */
export function table(items, columns) {
  const headings = columns.map(([heading, , classes]) =>
    h("th", { scope: "col", class: classes }, h("span", {}, heading)),
  );
  const rows = items.map((item) =>
    h(
      "tr",
      {},
      columns.map(([, cell, classes]) => h("td", { class: classes }, cell(item))),
    ),
  );
  return h("div", { class: "table" }, h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)));
}

/**
 * A cell's second line.
 * @param {Child[]} parts
 */
export function aside(...parts) {
  const shown = parts.filter(Boolean).map((part) => h("span", {}, part));
  return shown.length > 0 && h("div", { class: "aside" }, shown);
}

/**
 * Repeats, under a cell, what a phone has no column for.
 * @param {Child[]} parts
 */
export const onPhone = (...parts) => h("div", { class: "narrow" }, aside(...parts));
