// Session storage ends with the tab, and no request carries it unasked as it would a cookie.
const KEY = "credit-ledger-key";
const REASON = "credit-ledger-sign-out-reason";

export const storedKey = () => sessionStorage.getItem(KEY);

/** @param {string} key */
export function storeKey(key) {
  sessionStorage.setItem(KEY, key);
}

/** The next person at this tab must not land on the last one's page. The reload drops all that the page has read. */
export function signOut() {
  sessionStorage.clear();
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/**
 * Signs out of a key that the ledger refuses. The address stays, so that a new key goes on from there.
 * @param {string} reason
 */
export function dropKey(reason) {
  sessionStorage.removeItem(KEY);
  sessionStorage.setItem(REASON, reason);
  location.reload();
}

/** Why the last key was dropped, if it was. It is told once. */
export function takeDropReason() {
  const reason = sessionStorage.getItem(REASON);
  sessionStorage.removeItem(REASON);
  return reason;
}
