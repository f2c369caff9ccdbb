import { h } from "./dom.js";
import { button, section } from "./parts.js";
import { choose, chosen } from "./view.js";

/**
 * A section with a row of buttons that choose what it shows. It starts with the one in the address, or the first.
 * @template T
 * @param {string} title
 * @param {[label: string, choice: T][]} choices
 * @param {(choice: T) => HTMLElement} render
 */
export function switchedSection(title, choices, render) {
  const content = h("div");
  const name = title.toLowerCase();
  const buttons = choices.map(([label, choice], index) =>
    button(label, () => {
      choose(name, index === 0 ? null : label);
      buttons.forEach((each, at) => (each.ariaPressed = String(at === index)));
      // Keeps the page from jumping while the new content loads.
      content.style.setProperty("--loading-height", `${String(content.offsetHeight || 96)}px`);
      content.replaceChildren(render(choice));
    }),
  );
  (buttons.find((each) => each.textContent === chosen(name)) ?? buttons[0])?.click();
  return section(title, content, h("div", { class: "switcher", role: "group", "aria-label": title }, buttons));
}
