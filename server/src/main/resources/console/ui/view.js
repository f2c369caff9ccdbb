// The view is kept in the tab's history, so that Back and a reload return to it.

const parts = () => location.hash.split("?");

/**
 * A choice that the address holds, such as a filter.
 * @param {string} name
 */
export const chosen = (name) => new URLSearchParams(parts()[1]).get(name) ?? undefined;

/**
 * Puts a choice in the address, or takes an empty one out, without drawing the page again.
 * @param {string} name
 * @param {string | null | undefined} value
 */
export function choose(name, value) {
  const [address = "", before] = parts();
  const query = new URLSearchParams(before);
  if (value) query.set(name, value);
  else query.delete(name);
  history.replaceState(history.state, "", query.size === 0 ? address : `${address}?${query.toString()}`);
}

function positions() {
  /** @type {unknown} */
  const state = history.state;
  return /** @type {Partial<Record<string, number>>} */ (state ?? {});
}

/**
 * How far the reader had got, such as down a list. It is no part of a link that they pass on.
 * @param {string} name
 */
export const savedPosition = (name) => positions()[name];

/**
 * @param {string} name
 * @param {number} position
 */
export function savePosition(name, position) {
  history.replaceState({ ...positions(), [name]: position }, "");
}
