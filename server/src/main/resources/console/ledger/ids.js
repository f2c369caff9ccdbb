/** The ledger's own id for a budget's credits holds the budget's id, so it can be longer than a caller's. */
const ID = /^(?!\.\.?$)(_budget\.(?=.+\.\d+$)[^\p{Z}\p{Cc}\p{Cf}\p{Cs}]{1,132}|[^\p{Z}\p{Cc}\p{Cf}\p{Cs}]{1,128})$/u;

/** @param {string} text */
export const isId = (text) => ID.test(text);

/**
 * Not randomUUID, which a page served over plain HTTP does not have.
 * @param {string} prefix
 */
export const newId = (prefix) =>
  [prefix, ...crypto.getRandomValues(new BigUint64Array(1))].map((part) => part.toString(36)).join("-");
