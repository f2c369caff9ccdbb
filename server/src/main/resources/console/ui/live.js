import { Refused } from "../ledger/api.js";
import { now } from "../ledger/clock.js";
import { h, swap } from "./dom.js";
import { second } from "./format.js";
import { button, messageOf, notice } from "./parts.js";

const RETRY_MILLIS = 2000;
const LONGEST_CLICK_MILLIS = 10_000;

/** @type {WeakMap<Element, { refresh: () => Promise<void>, fail: (error: unknown) => void }>} */
const parts = new WeakMap();

/**
 * A part of a page that loads by itself, and again whenever the page is refreshed. While the ledger cannot answer, it
 * keeps what it showed, marked as stale, and tries again.
 * @param {(reload: () => void) => Promise<HTMLElement>} load
 * @param {{ every?: number }} [options] the milliseconds after which it loads again unasked
 */
export function live(load, { every } = {}) {
  const container = h("div", { class: "live", "aria-busy": "true" });
  let latest = 0;
  let timer = 0;
  /** @type {number | undefined} */
  let loadedAt;
  const reload = () => void refresh();

  /** @param {number | undefined} millis */
  function reloadIn(millis) {
    clearTimeout(timer);
    if (millis === undefined) return;
    timer = setTimeout(() => {
      if (!container.isConnected) return;
      if (document.hidden) reloadIn(millis);
      else reload();
    }, millis);
  }

  /** @param {HTMLElement} content */
  function show(content) {
    swap(container, content);
    container.classList.remove("stale");
    container.removeAttribute("aria-busy");
  }

  /** @param {unknown} error */
  function fail(error) {
    const lasting = error instanceof Refused && error.problem.status < 500 && error.problem.status !== 429;
    if (lasting) loadedAt = undefined;
    if (loadedAt === undefined) show(notice("bad", messageOf(error), button("Try again", reload)));
    else markAsStale(container, loadedAt, error);
    reloadIn(lasting ? undefined : RETRY_MILLIS);
  }

  async function refresh() {
    const turn = ++latest;
    try {
      const content = await load(reload);
      await endOfClick();
      if (turn !== latest) return;
      show(content);
      loadedAt = now();
      reloadIn(every);
    } catch (error) {
      if (turn === latest) fail(error);
    }
  }

  parts.set(container, { refresh, fail });
  reload();
  return container;
}

/** A button that is replaced or moved between its press and its release is not clicked. */
async function endOfClick() {
  const until = Date.now() + LONGEST_CLICK_MILLIS;
  while (document.querySelector(":active") && Date.now() < until) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/**
 * The page's one warning is shown by the style sheet, for as long as any part is stale.
 * @param {HTMLElement} container
 * @param {number} loadedAt
 * @param {unknown} error
 */
function markAsStale(container, loadedAt, error) {
  if (!document.querySelector(".stale")) {
    const cause = error instanceof Refused ? messageOf(error) : "The ledger does not answer.";
    const warning = `What is greyed out is from ${second(loadedAt)}, and may be out of date. Trying again. ${cause}`;
    document.getElementById("stale")?.replaceChildren(notice("warn", warning));
  }
  container.classList.add("stale");
}

const shown = () => [...document.querySelectorAll(".live")].flatMap((container) => parts.get(container) ?? []);

export const refreshPage = () => Promise.all(shown().map(({ refresh }) => refresh()));

/**
 * For a failure of what keeps the page current.
 * @param {unknown} error
 */
export function markPageAsStale(error) {
  for (const { fail } of shown()) fail(error);
}
