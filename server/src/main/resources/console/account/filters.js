import { h } from "../ui/dom.js";
import { choose } from "../ui/view.js";

/**
 * Fields that take effect as they change. Each is kept in the address, under its name.
 * @param {() => void} redraw
 * @param {HTMLElement[]} fields
 */
export function filterRow(redraw, ...fields) {
  /** @param {Event} event */
  function change({ target }) {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    // A date changes with every digit of its year, so it is not yet wrong while it is invalid.
    if (!(target.type === "date" ? target.checkValidity() : target.reportValidity())) return;
    choose(target.name, target.value.trim());
    redraw();
  }
  return h("div", { class: "filter-row", change }, fields);
}
