import { get, search } from "../ledger/api.js";
import { h } from "./dom.js";
import { live } from "./live.js";
import { button, empty } from "./parts.js";
import { savePosition, savedPosition } from "./view.js";

const LARGEST_PAGE = 1000;

/**
 * One of the API's lists. Each load starts from the top and takes as many items as were asked for so far, so what is
 * shown has no seam between older and newer reads.
 * @template T
 * @param {object} list
 * @param {string} list.where
 * @param {import("../ledger/api.js").Query} [list.query]
 * @param {number} [list.step] how many items are shown at first
 * @param {string} list.none what to say if there are no items
 * @param {(items: T[]) => HTMLElement} list.render
 */
export function list({ where, query = {}, step = 25, none, render }) {
  const name = `${where}?${search(query)}`;
  let wanted = savedPosition(name) ?? step;
  return live(async (reload) => {
    /** @type {Page<T>} */
    const { data, next_cursor } = await first(wanted, where, query);
    const more = button("Show more", () => {
      wanted = Math.max(wanted, data.length + step * 2);
      savePosition(name, wanted);
      reload();
    });
    return data.length === 0 ? empty(none) : h("div", {}, render(data), next_cursor && h("p", { class: "more" }, more));
  });
}

/**
 * @template T
 * @param {number} wanted
 * @param {string} where
 * @param {import("../ledger/api.js").Query} query
 * @returns {Promise<Page<T>>}
 */
async function first(wanted, where, query) {
  /** @type {Page<T>} */
  const page = await get(where, { ...query, limit: Math.min(wanted, LARGEST_PAGE) });
  if (!page.next_cursor || page.data.length >= wanted) return page;
  /** @type {Page<T>} */
  const rest = await first(wanted - page.data.length, where, { ...query, cursor: page.next_cursor });
  return { ...rest, data: [...page.data, ...rest.data] };
}
