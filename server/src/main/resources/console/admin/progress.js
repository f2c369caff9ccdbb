import { repeat } from "../ledger/watch.js";
import { h } from "../ui/dom.js";
import { refreshPage } from "../ui/live.js";
import { badge } from "../ui/parts.js";

/**
 * @param {"running" | "done" | "failed"} status
 * @param {number} done
 * @param {number} total
 */
export const progress = (status, done, total) =>
  status === "running"
    ? h("progress", { value: done, max: Math.max(1, total), "aria-label": "Running" })
    : badge(status, status === "done" ? "good" : "bad");

/**
 * A run that had no entry to check must not look like a clean one.
 * @param {Run} run
 */
export const checkedNothing = (run) => run.status === "done" && run.entries_checked === 0 && run.finding_count === 0;

/** @param {Run} run */
export const runStatus = (run) =>
  checkedNothing(run)
    ? badge("nothing checked", "warn")
    : progress(run.status, run.entries_checked, run.entries_expected);

/**
 * Keeps the page current: each second while it shows a progress bar, and once more for the parts that were read before
 * the end. Otherwise seldom, for the findings that close by themselves and the runs that others start.
 * @param {AbortSignal} signal
 */
export function followProgress(signal) {
  repeat(10_000, signal, refreshPage);
  let wasRunning = true;
  repeat(1000, signal, async () => {
    const running = document.querySelector("progress") !== null;
    if (running || wasRunning) await refreshPage();
    wasRunning = running;
  });
}
