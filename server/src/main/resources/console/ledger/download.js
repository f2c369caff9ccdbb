import { h } from "../ui/dom.js";
import { send } from "./api.js";

/**
 * Saves a file. A plain link would not do, because it cannot carry the key.
 * @param {string} name
 * @param {string} where
 * @param {import("./api.js").Query} query
 */
export async function download(name, where, query) {
  const href = URL.createObjectURL(await (await send("GET", where, query)).blob());
  h("a", { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}
