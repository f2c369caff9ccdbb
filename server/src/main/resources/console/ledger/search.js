import { get, path } from "./api.js";
import { isId } from "./ids.js";

/**
 * "." and ".." are no ids, but ids can contain them.
 * @param {string} text
 */
export const isPartOfId = (text) => isId(text.replaceAll(".", "-"));

/**
 * Any id can be read, as zeros, so only an entry tells that its account exists.
 * @param {string} id
 */
export async function accountExists(id) {
  /** @type {Balance} */
  const { sequence } = await get(path`accounts/${id}/balance`);
  return sequence > 0;
}
