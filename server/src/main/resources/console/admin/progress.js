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
 * Keeps the page current while it shows a progress bar, and once more for the parts that were read before the end.
 * @param {AbortSignal} signal
 */
export function followProgress(signal) {
  let wasRunning = true;
  repeat(1000, signal, async () => {
    const running = document.querySelector("progress") !== null;
    if (running || wasRunning) await refreshPage();
    wasRunning = running;
  });
}
