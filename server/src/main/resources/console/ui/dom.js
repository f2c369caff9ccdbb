/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes
 */

/**
 * Makes an element. A string only ever becomes a text node or an attribute's value, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] a function listens to the event of its name
 * @param {(Child | Child[])[]} children
 */
export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children.flat());

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => typeof child === "string" || child instanceof Node));
  return element;
}

const FOCUSABLE = "a, button, [tabindex]";

/** @param {Element} element */
const identity = (element) => element.getAttribute("aria-label") ?? element.getAttribute("href") ?? element.textContent;

/**
 * Replaces what a container shows, unless nothing has changed, and keeps the keyboard's place in it.
 * @param {HTMLElement} container
 * @param {HTMLElement} content
 */
export function swap(container, content) {
  if (content.isEqualNode(container.firstChild)) return;
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(content);
  if (!focused) return;
  const same = [...content.querySelectorAll(FOCUSABLE)].find((other) => identity(other) === identity(focused));
  container.tabIndex = -1;
  (same instanceof HTMLElement ? same : container).focus({ preventScroll: true });
}
