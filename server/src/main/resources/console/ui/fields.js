import { isId } from "../ledger/ids.js";
import { h } from "./dom.js";
import { count, sentence, ZONE } from "./format.js";

/**
 * @typedef {import("./dom.js").Attributes} Attributes
 * @typedef {Attributes & { hint?: string | undefined }} FieldAttributes
 * @typedef {(text: string) => string | false | undefined} Check what is wrong with a text, if anything
 */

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
 * @param {FieldAttributes} [attributes]
 * @param {Check} [check] of what is filled in. The browser sends no form while it finds a fault.
 */
export function field(label, name, { hint, ...attributes } = {}, check) {
  const input = h("input", { name, autocomplete: "off", autocapitalize: "none", ...attributes });
  function judge() {
    const text = input.value.trim();
    const fault = text === "" ? input.required && "Fill in this field." : check?.(text);
    input.setCustomValidity(typeof fault === "string" ? fault : "");
  }
  input.addEventListener("input", judge);
  input.addEventListener("change", judge);
  if (input.value !== "") judge();
  return labelled(label, input, hint);
}

/**
 * Digits only. A number input would let "1.000" or "1,000" pass for 1.
 * @param {string} label
 * @param {string} name
 * @param {FieldAttributes & { min?: number, max?: number }} [attributes]
 */
export const wholeNumberField = (label, name, { min = 0, max = Number.MAX_SAFE_INTEGER, ...attributes } = {}) =>
  field(label, name, { inputmode: "numeric", ...attributes }, (text) => {
    if (!/^[0-9]+$/.test(text)) return "Use digits only, with no separators.";
    if (Number(text) < min) return `It must be at least ${count(min)}.`;
    return Number(text) > max && `It must be at most ${count(max)}.`;
  });

/**
 * @param {string} label
 * @param {string} name
 * @param {FieldAttributes} [attributes]
 */
export const idField = (label, name, attributes) =>
  field(label, name, { spellcheck: "false", ...attributes }, (text) => {
    if (/^_(debt$|[a-z]+\.)/.test(text)) return "The ledger keeps ids like this for its own use.";
    return faultOfId(text);
  });

/**
 * An account may have an id that the ledger keeps from operations, such as `_debt`.
 * @param {FieldAttributes} attributes
 */
export const accountField = (attributes) =>
  field("Account", "account", { spellcheck: "false", ...attributes }, faultOfId);

/** @param {string} text */
const faultOfId = (text) => !isId(text) && "An id has up to 128 characters, and no spaces.";

/**
 * It has a last date, because browsers otherwise take years of six digits.
 * @param {string} label
 * @param {string} name
 * @param {FieldAttributes} [attributes]
 */
export const dayField = (label, name, attributes) =>
  field(label, name, { type: "date", min: "1970-01-01", max: "9999-12-30", ...attributes });

/**
 * A date, and a time that may be left out, in the screen's zone.
 * @param {string} label
 * @param {string} name
 * @param {FieldAttributes & { end?: boolean }} [attributes] with `end`, a date alone means that day's end
 */
export function timeField(label, name, { end = false, ...attributes } = {}) {
  const day = dayField(label, name, attributes);
  const hint = `Optional: else the day's ${end ? "end" : "start"}, in ${ZONE}.`;
  const time = field("Time", `${name}_time`, { type: "time", "aria-label": `${label}: time`, "data-end": end, hint });
  time.addEventListener("input", () => {
    const timed = Boolean(time.querySelector("input")?.value);
    day.querySelector("input")?.toggleAttribute("required", timed || attributes["required"] === true);
  });
  return h("div", { class: "fields time" }, day, time);
}

export const reasonField = () =>
  field("Reason", "reason", { maxlength: 1000, hint: "Optional. It is kept for ever, so leave out personal data." });

/**
 * @param {string} label
 * @param {string} name
 * @param {[value: string, text: string][]} options
 * @param {string | null} [chosen] the value to start at, if not the first
 */
export const select = (label, name, options, chosen) =>
  labelled(
    label,
    h(
      "select",
      { name },
      options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
    ),
  );

/**
 * @param {string} label
 * @param {string} name
 * @param {string} [chosen]
 */
export function zoneField(label, name, chosen = ZONE) {
  const zones = [...new Set([chosen, ZONE, "UTC", ...Intl.supportedValuesOf("timeZone")])];
  return select(
    label,
    name,
    zones.map((zone) => [zone, zone]),
  );
}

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
  #form;
  #data;

  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.#form = form;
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

  /** @param {string} name of a `timeField` */
  time(name) {
    const [day, clock] = [this.text(name), this.text(`${name}_time`)];
    if (day === undefined) return undefined;
    const end = this.#form.querySelector(`[name="${name}_time"][data-end]`);
    return new Date(`${day}T${clock ?? (end ? "24:00" : "00:00")}`).toISOString();
  }
}
