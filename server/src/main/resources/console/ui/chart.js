import { h, svg } from "./dom.js";
import { compact, count } from "./format.js";

/**
 * @typedef {object} Stop a place that the pointer or the arrow keys can read out
 * @property {number} x from 0 to 1
 * @property {string} text
 */

/**
 * A round number at or above the largest value, with a whole half.
 * @param {number[]} values
 */
export function ceiling(values) {
  const largest = Math.max(2, ...values);
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(largest / 4)));
  return Math.ceil(largest / unit) * unit;
}

/**
 * Axes and a readout around marks, which are drawn in a square of 1 with y going up. The square is stretched to fit,
 * and the labels are HTML, so nothing has to be measured.
 * @param {object} chart
 * @param {string} chart.name
 * @param {number} chart.top the value at y = 1
 * @param {SVGElement[]} chart.marks
 * @param {string[]} chart.ticks spread evenly from x = 0 to x = 1
 * @param {Stop[]} chart.stops
 * @param {import("./dom.js").Child[]} chart.legend
 */
export function chart({ name, top, marks, ticks, stops, legend }) {
  const grid = svg("path", { class: "grid", d: "M0 0H1M0 .5H1M0 1H1" });
  const drawing = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("g", { transform: "matrix(1 0 0 -1 0 1)" }, grid, ...marks),
  );
  const plot = h(
    "div",
    { class: "plot", tabindex: 0, role: "img", "aria-label": `${name}. The arrow keys read it out.` },
    drawing,
  );
  const readout = h("span", { class: "readout", "aria-live": "polite" });
  readOut(plot, stops, readout);
  return h(
    "figure",
    { class: "chart" },
    h("figcaption", {}, readout, h("span", { class: "legend" }, legend)),
    axis(
      "y",
      [top, top / 2, 0].map((value) => compact(value)),
    ),
    plot,
    axis("x", ticks),
  );
}

/**
 * A bar for each step, in which the series are stacked from the bottom. Each has the colour of its place in the list.
 * @param {string} name
 * @param {string[]} steps their names
 * @param {{ name: string, values: number[] }[]} series with a value for each step
 */
export function stackedBars(name, steps, series) {
  const width = 1 / steps.length;
  /** @type {(at: number, below: number) => number} */
  const level = (at, below) => series.slice(0, below).reduce((sum, { values }) => sum + (values[at] ?? 0), 0);
  const top = ceiling(steps.map((_, at) => level(at, series.length)));
  const marks = series.flatMap(({ values }, index) =>
    values.map((value, at) =>
      svg("rect", {
        class: `series-${String(index)}`,
        x: (at + 0.15) * width,
        y: level(at, index) / top,
        width: 0.7 * width,
        height: value / top,
      }),
    ),
  );
  const stops = steps.map((step, at) => {
    const parts = series
      .filter(({ values }) => values[at])
      .map((each) => `${each.name} ${count(each.values[at] ?? 0)}`);
    const split = series.length > 1 && parts.length > 0 ? ` (${parts.join(", ")})` : "";
    return { x: (at + 0.5) * width, text: `${step}: ${count(level(at, series.length))}${split}` };
  });
  const ticks = [0, Math.floor(steps.length / 2), -1].map((at) => steps.at(at) ?? "");
  return chart({ name, top, marks, ticks, stops, legend: [] });
}

/**
 * @param {"x" | "y"} direction
 * @param {string[]} labels
 */
const axis = (direction, labels) =>
  h(
    "div",
    { class: `axis ${direction}`, "aria-hidden": "true" },
    labels.map((label) => h("span", {}, label)),
  );

/**
 * @param {HTMLElement} plot
 * @param {Stop[]} stops
 * @param {HTMLElement} readout
 */
function readOut(plot, stops, readout) {
  const cursor = h("div", { class: "cursor" });
  let at = stops.length;
  /** @param {number} index */
  function moveTo(index) {
    at = Math.max(0, Math.min(stops.length - 1, index));
    cursor.style.left = `${String(100 * (stops[at]?.x ?? 0))}%`;
    plot.append(cursor);
    readout.textContent = stops[at]?.text ?? "";
  }
  function leave() {
    cursor.remove();
    readout.textContent = "";
  }
  plot.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = plot.getBoundingClientRect();
    const distances = stops.map(({ x }) => Math.abs(left + x * width - clientX));
    moveTo(distances.lastIndexOf(Math.min(...distances)));
  });
  plot.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") moveTo(at + (key === "ArrowLeft" ? -1 : 1));
  });
  plot.addEventListener("pointerleave", leave);
  plot.addEventListener("blur", leave);
}
