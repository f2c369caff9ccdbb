/** The ledger's own id for the grant of a budget or an allowance holds that one's id, so it can be longer than a caller's. */
const ID =
  /^(?!\.\.?$)(_(budget|allowance)\.(?=.+\.\d+$)[^\p{Z}\p{Cc}\p{Cf}\p{Cs}]{1,138}|[^\p{Z}\p{Cc}\p{Cf}\p{Cs}]{1,128})$/u;

/** @param {string} text */
export const isId = (text) => ID.test(text);

/**
 * Not randomUUID, which a page served over plain HTTP does not have.
 * @param {string} prefix
 */
export const newId = (prefix) =>
  [prefix, ...crypto.getRandomValues(new BigUint64Array(1))].map((part) => part.toString(36)).join("-");
