import { Refused } from "../ledger/api.js";
import { h } from "./dom.js";
import { inScreenZone, sentence } from "./format.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {"good" | "warn" | "bad" | "info" | "plain"} Tone
 */

/**
 * @param {string} title
 * @param {Child | Child[]} about
 * @param {Child[]} actions
 */
export const heading = (title, about, ...actions) =>
  h(
    "header",
    { class: "heading" },
    h("div", {}, h("h1", {}, title), h("p", {}, about)),
    h("div", { class: "buttons" }, actions),
  );

/**
 * @param {string} title
 * @param {Child | Child[]} content
 * @param {Child} [control]
 */
export const section = (title, content, control) =>
  h("section", { "aria-label": title }, h("header", {}, h("h2", {}, title), control), content);

/** @param {Child[]} sections */
export const sideBySide = (...sections) => h("div", { class: "pair" }, sections);

/**
 * @param {string} label
 * @param {() => void} click
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const button = (label, click, attributes) => h("button", { type: "button", click, ...attributes }, label);

/**
 * A button in a table's row, which tells a screen reader which row that is.
 * @param {string} label
 * @param {string} subject
 * @param {() => void} click
 */
export const rowButton = (label, subject, click) =>
  button(label, click, { class: "small", "aria-label": `${label} ${subject}` });

/**
 * @param {string} code
 * @param {Tone} [tone]
 */
export const badge = (code, tone = "plain") => h("span", { class: `badge ${tone}` }, sentence(code));

/** @param {string} text */
export const empty = (text) => h("p", { class: "empty" }, text);

/**
 * @param {Tone} tone
 * @param {Child[]} content
 */
export const notice = (tone, ...content) =>
  h("div", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : undefined }, content);

/**
 * Names with their values. Those without a value are left out.
 * @param {"figures" | "facts" | "sum"} look
 * @param {[name: string, value: Child][]} pairs
 */
export const terms = (look, pairs) =>
  h(
    "dl",
    { class: look },
    pairs.map(([name, value]) => (value ? h("div", {}, h("dt", {}, name), h("dd", {}, value)) : null)),
  );

/**
 * @param {unknown} error
 * @param {(field: string) => string} [nameOf] what the reader calls one of the API's fields
 */
export function messageOf(error, nameOf = sentence) {
  const faults = error instanceof Refused ? (error.problem.errors ?? []) : [];
  if (faults.length === 0) return inScreenZone(error instanceof Error ? error.message : String(error));
  return inScreenZone(faults.map(({ field, message }) => `${nameOf(field)} ${message}.`).join(" "));
}

/** @param {string} text */
export function toast(text) {
  const shown = h("p", {}, text);
  document.getElementById("toasts")?.replaceChildren(shown);
  setTimeout(() => {
    shown.remove();
  }, 6000);
}
