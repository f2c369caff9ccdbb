import { h } from "./dom.js";
import { Values } from "./fields.js";
import { messageOf, notice } from "./parts.js";

/**
 * @typedef {object} Form
 * @property {import("./dom.js").Child[]} fields
 * @property {string} action the button's label
 * @property {boolean | undefined} [danger]
 * @property {HTMLElement} [cancel]
 * @property {(values: Values) => Promise<unknown>} submit
 */

/**
 * A form that has one submission under way at most, and shows why one failed.
 * @param {Form} form
 */
export function form({ fields, action, danger, cancel, submit }) {
  const failure = h("div", { class: "failure" });
  const send = h("button", { class: danger ? "danger" : "primary", click: ignoreSecondClick }, action);
  const element = h("form", {}, fields, failure, h("div", { class: "buttons" }, cancel, send));
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    failure.replaceChildren();
    void submit(new Values(element))
      .catch((/** @type {unknown} */ error) => {
        failure.append(notice("bad", messageOf(error)));
      })
      .finally(() => (element.ariaBusy = null));
  });
  return element;
}

/**
 * The first click may have been the one that opened the form, with this button appearing under the pointer.
 * @param {Event} event
 */
function ignoreSecondClick(event) {
  if (event instanceof MouseEvent && event.detail > 1) event.preventDefault();
}
