import { json, Refused, send } from "../ledger/api.js";

/**
 * Sends a request that makes a secret. A retry with the same idempotency key gets the first answer, secret included.
 * @template T
 * @param {string} where
 * @param {object} body
 * @param {string} idempotencyKey
 * @returns {Promise<T>}
 */
export const makeSecret = async (where, body, idempotencyKey) =>
  json(await send("POST", where, {}, { body, idempotencyKey }).catch(refused));

/** @param {unknown} error @returns {never} */
function refused(error) {
  if (!(error instanceof Refused && error.problem.code === "idempotency_key_reused")) throw error;
  throw new Error("This form was already sent with other values, and that worked. Put them back to see its secret.");
}
