import { now } from "../ledger/clock.js";
import { minute, times } from "../ui/format.js";

/**
 * @typedef {object} Period
 * @property {"hour" | "day" | "month"} interval
 * @property {number[]} bounds where each interval starts, and then where the last one ends
 * @property {(start: number) => string} name of the interval that starts then
 */

const HOUR = 3_600_000;

const NAMES = {
  hour: minute,
  day: times({ month: "short", day: "numeric" }),
  month: times({ month: "short", year: "numeric" }),
};

/**
 * @param {Period["interval"]} interval
 * @param {number} length how many of them
 * @param {(index: number) => Date | number} start
 * @returns {Period}
 */
const period = (interval, length, start) => ({
  interval,
  bounds: Array.from({ length: length + 1 }, (_, index) => Number(start(index))),
  name: NAMES[interval],
});

/**
 * @param {number} year
 * @param {number} month
 */
const daysOf = (year, month) =>
  period("day", new Date(year, month + 1, 0).getDate(), (index) => new Date(year, month, index + 1));

/** @typedef {[name: string, around: (today: Date) => Period]} Choice */

/** @type {[Choice, ...Choice[]]} */
const CHOICES = [
  [
    "Last 30 days",
    (today) =>
      period("day", 30, (index) => new Date(today.getFullYear(), today.getMonth(), today.getDate() - 29 + index)),
  ],
  [
    "Last 24 hours",
    (today) => period("hour", 24, (index) => new Date(today).setMinutes(0, 0, 0) + (index - 23) * HOUR),
  ],
  ["This month", (today) => daysOf(today.getFullYear(), today.getMonth())],
  ["Last month", (today) => daysOf(today.getFullYear(), today.getMonth() - 1)],
  [
    "Last 12 months",
    (today) => period("month", 12, (index) => new Date(today.getFullYear(), today.getMonth() - 11 + index)),
  ],
];

export const PERIOD_NAMES = CHOICES.map(([name]) => name);

/**
 * By the screen's calendar and the ledger's clock.
 * @param {string | undefined} wanted one of `PERIOD_NAMES`. Anything else means the first.
 */
export function periodNamed(wanted) {
  const [, around] = CHOICES.find(([name]) => name === wanted) ?? CHOICES[0];
  return around(new Date(now()));
}
