import { now } from "../ledger/clock.js";
import { decimalsOf } from "../ledger/currencies.js";
import { h } from "./dom.js";

/** The one time zone of the screen, its forms and its files: the reader's. */
export const ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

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
export function times(options) {
  const format = new Intl.DateTimeFormat(LOCALE, options);
  return (/** @type {number | Date} */ time) => format.format(time);
}

export const count = numbers({});
export const compact = numbers({ notation: "compact", maximumSignificantDigits: 3 });
export const minute = times(MINUTE);
export const second = times({ ...MINUTE, second: "2-digit" });
const withYear = times({ ...MINUTE, year: "numeric" });
const withSecond = times({ ...MINUTE, year: "numeric", second: "2-digit" });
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

/**
 * Shifts the point in the text, so no digit is lost to a division.
 * @param {number | bigint} minorUnits
 * @param {string} currency
 */
export function money(minorUnits, currency) {
  const decimals = decimalsOf(currency);
  if (decimals === undefined) return `${count(minorUnits).replace("-", "−")} minor units of ${currency}`;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat(LOCALE, { style: "currency", currency, ...digits })
    .format(/** @type {`${number}`} */ (`${String(minorUnits)}E-${String(decimals)}`))
    .replace("-", "−");
}

/**
 * To the second, with the zone's name.
 * @param {string} time
 */
export const exactly = (time) => `${withSecond(new Date(time))} (${ZONE})`;

/**
 * Rewrites the times in one of the ledger's messages, which are in UTC.
 * @param {string} message
 */
export const inScreenZone = (message) =>
  message.replace(/\b\d{4}-\d\d-\d\dT[\d:.]+Z/g, (time) => (Date.parse(time) ? exactly(time) : time));

/** @param {string} time */
export function when(time) {
  const date = new Date(time);
  const format = date.getFullYear() === new Date(now()).getFullYear() ? minute : withYear;
  return h("time", { datetime: time, title: exactly(time) }, format(date));
}

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["year", 31_557_600_000],
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** @param {string} time */
function distance(time) {
  const millis = Date.parse(time) - now();
  const [unit, length] = UNITS.find(([, each]) => Math.abs(millis) >= 1.5 * each) ?? ["second", 1000];
  return relative.format(Math.round(millis / length), unit);
}

/**
 * Such as "in 59 seconds", kept current.
 * @param {string} time
 */
export const fromNow = (time) => h("time", { class: "ticking", datetime: time, title: exactly(time) }, distance(time));

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    const text = time.matches(".ticking") && distance(time.dateTime);
    if (text && text !== time.textContent) time.textContent = text;
  }
}, 1000);
