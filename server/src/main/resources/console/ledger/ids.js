/** A caller's id, or one of the ledger's own, which start with `_`. */
const ID = /^([A-Za-z0-9][\w.:@+|-]{0,127}|_[\w.:@+|-]+)$/;

/** @param {string} text */
export const isId = (text) => ID.test(text);

/**
 * Not randomUUID, which a page served over plain HTTP does not have.
 * @param {string} prefix
 */
export const newId = (prefix) =>
  [prefix, ...crypto.getRandomValues(new BigUint64Array(1))].map((part) => part.toString(36)).join("-");
