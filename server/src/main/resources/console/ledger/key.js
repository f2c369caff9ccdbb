// Session storage ends with the tab, and no request carries it unasked as it would a cookie.
const NAME = "credit-ledger-key";

export const storedKey = () => sessionStorage.getItem(NAME);

/** @param {string} key */
export function storeKey(key) {
  sessionStorage.setItem(NAME, key);
}

/** The reload also drops all that the page has read. */
export function signOut() {
  sessionStorage.removeItem(NAME);
  location.reload();
}
