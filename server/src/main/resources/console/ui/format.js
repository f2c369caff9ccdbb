import { h } from "./dom.js";

/** The console is in English. Dates and numbers follow the reader's kind of it, if there is one. */
const LOCALE = navigator.languages.find((language) => language.startsWith("en")) ?? "en";

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { month: "short", day: "numeric" };
/** @type {Intl.DateTimeFormatOptions} */
const MINUTE = { ...DAY, hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

/** @param {Intl.NumberFormatOptions} options */
function numbers(options) {
  const format = new Intl.NumberFormat(LOCALE, options);
  return (/** @type {number | bigint} */ value) => format.format(value);
}

/** @param {Intl.DateTimeFormatOptions} options */
function times(options) {
  const format = new Intl.DateTimeFormat(LOCALE, options);
  return (/** @type {number | Date} */ time) => format.format(time);
}

export const count = numbers({});
export const compact = numbers({ notation: "compact", maximumSignificantDigits: 3 });
export const minute = times(MINUTE);
export const second = times({ ...MINUTE, second: "2-digit" });
const withYear = times({ ...MINUTE, year: "numeric" });
const relative = new Intl.RelativeTimeFormat(LOCALE, { numeric: "auto" });

/** @param {number | bigint} amount */
export const signed = (amount) => (amount > 0 ? `+${count(amount)}` : count(amount).replace("-", "−"));

/**
 * @param {number | bigint} amount
 * @param {string} noun
 */
export const plural = (amount, noun) => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** @param {number | bigint} amount */
export const credits = (amount) => plural(amount, "credit");

/** @param {string} code such as `insufficient_credits` */
export const sentence = (code) => code.charAt(0).toUpperCase() + code.slice(1).replace(/[_.]/g, " ");

/**
 * Labels, or the values that a restriction or a limit picks, as "member: ann, product: image or video".
 * @param {Partial<Record<string, string | string[]>> | null | undefined} labels
 */
export const labelled = (labels) =>
  Object.entries(labels ?? {})
    .map(([key, values]) => `${key}: ${[values].flat().join(" or ")}`)
    .join(", ");

/** @param {string} currency */
const moneyFormat = (currency) => new Intl.NumberFormat(LOCALE, { style: "currency", currency });

/** @param {string} currency */
export const decimalsOf = (currency) => moneyFormat(currency).resolvedOptions().maximumFractionDigits ?? 0;

/**
 * Shifts the point in the text, so no digit is lost to a division.
 * @param {number | bigint} minorUnits
 * @param {string} currency
 */
export const money = (minorUnits, currency) =>
  moneyFormat(currency)
    .format(/** @type {`${number}`} */ (`${String(minorUnits)}E-${String(decimalsOf(currency))}`))
    .replace("-", "−");

/**
 * In the reader's time zone, with the exact time in UTC as its tooltip.
 * @param {string} time
 */
export function when(time) {
  const date = new Date(time);
  const format = date.getFullYear() === new Date().getFullYear() ? minute : withYear;
  return h("time", { datetime: time, title: time }, format(date));
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_557_600_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {string} time */
export function fromNow(time) {
  const millis = Date.parse(time) - Date.now();
  const [unit, length] = UNITS.find(([, each]) => Math.abs(millis) >= 1.5 * each) ?? ["second", 1000];
  return h("time", { datetime: time, title: time }, relative.format(Math.round(millis / length), unit));
}
