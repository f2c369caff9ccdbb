import { h } from "../ui/dom.js";
import { send } from "./api.js";

/**
 * Saves a file, and answers with its name. A plain link would not do, because it cannot carry the key.
 * @param {string | ((headers: Headers) => string)} name
 * @param {string} where
 * @param {import("./api.js").Query} query
 */
export async function download(name, where, query) {
  const response = await send("GET", where, query);
  const file = await response.blob().catch((/** @type {unknown} */ cause) => {
    throw new Error("The download broke off, so nothing was saved. It is safe to try again.", { cause });
  });
  const saved = (typeof name === "string" ? name : name(response.headers)).replace(/[\\/:*?"<>|]/g, "-");
  const href = URL.createObjectURL(file);
  h("a", { href, download: saved }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
  return saved;
}
