import { json, send } from "./api.js";
import { setClock } from "./clock.js";
import { storeKey } from "./key.js";

/** @type {Me} */
let caller;

export const me = () => caller;

/** @param {string} key */
export async function signIn(key) {
  await identify({ key });
  storeKey(key);
}

/**
 * Asks the ledger whose key this is, and what its time is.
 * @param {import("./api.js").Options} [options]
 */
export async function identify(options) {
  const response = await send("GET", "me", {}, options);
  caller = await json(response);
  setClock(response.headers.get("Ledger-Time") ?? "");
}

/**
 * Only decides what is offered. The ledger checks every request itself.
 * @param {Scope} scope
 * @param {string | null} [account] none for what spans accounts
 */
export function may(scope, account = null) {
  const scoped = caller.scopes.includes(scope) || caller.scopes.includes("admin");
  return scoped && (caller.account === null || caller.account === account);
}
