import { h, swap } from "./dom.js";
import { button, messageOf, notice } from "./parts.js";

/** @type {WeakMap<Element, () => Promise<void>>} */
const refreshers = new WeakMap();

/**
 * A part of a page that loads by itself, and again whenever the page is refreshed.
 * @param {(reload: () => void) => Promise<HTMLElement>} load
 */
export function live(load) {
  const container = h("div", { class: "live", "aria-busy": "true" });
  let latest = 0;
  const reload = () => void refresh();
  async function refresh() {
    const turn = ++latest;
    const content = await load(reload).catch((/** @type {unknown} */ error) =>
      notice("bad", messageOf(error), button("Try again", reload)),
    );
    if (turn !== latest) return;
    swap(container, content);
    container.removeAttribute("aria-busy");
  }
  refreshers.set(container, refresh);
  reload();
  return container;
}

export const refreshPage = () =>
  Promise.all([...document.querySelectorAll(".live")].map(async (part) => refreshers.get(part)?.()));
