import { newId } from "../ledger/ids.js";
import { h } from "./dom.js";
import { Values } from "./fields.js";
import { sentence } from "./format.js";
import { messageOf, notice } from "./parts.js";

/**
 * @typedef {object} Form
 * @property {import("./dom.js").Child[]} fields
 * @property {string} action the button's label
 * @property {boolean | undefined} [danger]
 * @property {HTMLButtonElement} [cancel]
 * @property {(values: Values, idempotencyKey: string) => Promise<unknown>} submit every retry has the same key
 */

/**
 * A form that has one submission under way at most, and shows why one failed.
 * @param {Form} form
 */
export function form({ fields, action, danger, cancel, submit }) {
  const idempotencyKey = newId("console");
  const failure = h("div", { class: "failure" });
  const send = h("button", { class: danger ? "danger" : "primary", click: ignoreSecondClick }, action);
  const element = h("form", {}, fields, failure, h("div", { class: "buttons" }, cancel, send));
  /** @param {boolean} busy */
  function setBusy(busy) {
    element.ariaBusy = busy ? "true" : null;
    cancel?.toggleAttribute("disabled", busy);
  }
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    setBusy(true);
    failure.replaceChildren();
    void submit(new Values(element), idempotencyKey)
      .catch((/** @type {unknown} */ error) => {
        failure.append(
          notice(
            "bad",
            messageOf(error, (field) => labelOf(element, field)),
          ),
        );
      })
      .finally(() => {
        setBusy(false);
      });
  });
  return element;
}

/**
 * The label of the input that filled one of the API's fields.
 * @param {HTMLFormElement} form
 * @param {string} field such as `approval.approved_by`
 */
function labelOf(form, field) {
  const names = [field, ...field.split(/[.[\]]/).reverse()];
  const labels = names.map((name) => form.querySelector(`label:has([name="${CSS.escape(name)}"]) > span`));
  return labels.find(Boolean)?.textContent ?? sentence(field);
}

/**
 * The first click may have been the one that opened the form, with this button appearing under the pointer.
 * @param {Event} event
 */
function ignoreSecondClick(event) {
  if (event instanceof MouseEvent && event.detail > 1) event.preventDefault();
}
