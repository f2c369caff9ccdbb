import { markPageAsStale } from "../ui/live.js";
import { get, path } from "./api.js";

/**
 * Repeats a step, with a pause before each, while the tab is in view and until the signal ends it. A step that fails
 * marks the page as stale, and is tried again.
 * @param {number} millis
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} step
 */
export function repeat(millis, signal, step) {
  /** @param {unknown} error */
  function failed(error) {
    if (!signal.aborted) markPageAsStale(error);
  }
  setTimeout(() => {
    if (signal.aborted) return;
    void (document.hidden ? Promise.resolve() : step()).catch(failed).then(() => {
      repeat(millis, signal, step);
    });
  }, millis);
}

/**
 * Calls back after an account's entries, at most about once a second.
 * @param {Balance} shown
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} onChange
 */
export function watchAccount(shown, signal, onChange) {
  let after = shown.sequence;
  repeat(1000, signal, async () => {
    /** @type {Balance} */
    const { sequence } = await get(path`accounts/${shown.account}/balance`, { after }, { signal });
    if (sequence !== after) await onChange();
    after = sequence;
  });
}
