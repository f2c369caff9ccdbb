let ahead = 0;

/** @param {string} time the ledger's, just now */
export function setClock(time) {
  ahead = Date.parse(time) - Date.now();
}

/** The ledger's time, in milliseconds. The reader's clock may be wrong, and a sandbox's can be years ahead. */
export const now = () => Date.now() + ahead;
