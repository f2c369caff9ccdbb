import { h } from "./dom.js";
import { sentence } from "./format.js";

/** @typedef {import("./dom.js").Attributes} Attributes */

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
const labelled = (label, control, hint) =>
  h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));

/**
 * @param {string} label
 * @param {string} name
 * @param {Attributes & { hint?: string }} [attributes]
 */
export const field = (label, name, { hint, ...attributes } = {}) =>
  labelled(label, h("input", { name, autocomplete: "off", autocapitalize: "none", ...attributes }), hint);

/**
 * Digits only. A number input would let "1.000" or "1,000" pass for 1.
 * @param {string} label
 * @param {string} name
 * @param {Attributes & { hint?: string }} [attributes]
 */
export const wholeNumberField = (label, name, attributes) =>
  field(label, name, {
    inputmode: "numeric",
    pattern: " *[0-9]+ *",
    title: "Digits only, with no separators",
    ...attributes,
  });

export const reasonField = () =>
  field("Reason", "reason", { maxlength: 1000, hint: "Optional. It is kept for ever, so leave out personal data." });

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string, text: string][]} options
 */
export const select = (label, name, options) =>
  labelled(
    label,
    h(
      "select",
      { name },
      options.map(([value, text]) => h("option", { value }, text)),
    ),
  );

/**
 * @param {string} name
 * @param {string} value
 * @param {string} [hint]
 */
export const checkbox = (name, value, hint) =>
  h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", name, value }),
    h("span", {}, sentence(value), hint && h("small", {}, hint)),
  );

/**
 * @param {string} legend
 * @param {HTMLElement[]} boxes
 */
export const checkboxes = (legend, boxes) => h("fieldset", {}, h("legend", {}, legend), boxes);

/** @param {HTMLElement[]} fields */
export const fieldRow = (...fields) => h("div", { class: "fields" }, fields);

/** What a form holds. A field that was left empty is undefined, and so stays out of the request. */
export class Values {
  #data;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#data = new FormData(form);
  }

  /** @param {string} name */
  all(name) {
    return this.#data
      .getAll(name)
      .filter((value) => typeof value === "string")
      .map((value) => value.trim())
      .filter((value) => value !== "");
  }

  /** @param {string} name */
  text(name) {
    return this.all(name).at(0);
  }

  /** @param {string} name */
  number(name) {
    const text = this.text(name);
    return text === undefined ? undefined : Number(text);
  }

  /** @param {string} name of a field in the reader's time zone */
  time(name) {
    const text = this.text(name);
    return text && new Date(text).toISOString();
  }
}
