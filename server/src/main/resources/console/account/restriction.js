import { field } from "../ui/fields.js";

/**
 * Reads "product: image, video; member: ann". Undefined if the text does not have that form.
 * @param {string} text
 */
function parse(text) {
  /** @type {Map<string, string[]>} */
  const picked = new Map();
  for (const part of text.split(";").filter((each) => each.trim())) {
    const [, key, listed = ""] = /^\s*([a-z0-9_]{1,40})\s*:(.*)$/.exec(part) ?? [];
    const values = listed.split(",").map((value) => value.trim());
    if (key === undefined || values.includes("")) return undefined;
    picked.set(key, [...(picked.get(key) ?? []), ...values]);
  }
  return Object.fromEntries(picked);
}

/**
 * The labels that an operation needs to use a grant, or to be counted by a limit.
 * @param {string} name
 */
export const restrictionField = (name) =>
  field(
    "Only for",
    name,
    { spellcheck: "false", hint: "Optional. Labels with their values, such as product: image, video; member: ann" },
    (text) => !parse(text) && "Write a label in lower case, a colon and its values, such as product: image, video",
  );

/**
 * @param {import("../ui/fields.js").Values} values
 * @param {string} name
 */
export function restrictionIn(values, name) {
  const text = values.text(name);
  return text === undefined ? undefined : parse(text);
}

/**
 * A field for the key of one label.
 * @param {string} label
 * @param {string} name
 * @param {import("../ui/fields.js").FieldAttributes} [attributes]
 */
export const labelKeyField = (label, name, attributes) =>
  field(
    label,
    name,
    { spellcheck: "false", ...attributes },
    (text) => !/^[a-z0-9_]{1,40}$/.test(text) && "A label's name has up to 40 lower-case letters, digits and _.",
  );
