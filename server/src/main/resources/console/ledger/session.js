import { get } from "./api.js";
import { storeKey } from "./key.js";

/** @type {Me} */
let caller;

export const me = () => caller;

/** @param {string} key */
export async function signIn(key) {
  caller = await get("me", {}, { key });
  storeKey(key);
}

export async function resume() {
  caller = await get("me");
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
