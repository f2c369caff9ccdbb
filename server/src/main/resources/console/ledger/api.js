import { dropKey, storedKey } from "./key.js";

/**
 * @typedef {Record<string, string | number | boolean | null | undefined>} Query
 * @typedef {object} Options
 * @property {string} [key] instead of the tab's
 * @property {string} [idempotencyKey]
 * @property {object} [body] a Blob is sent as CSV, anything else as JSON
 * @property {AbortSignal} [signal]
 */

const BASE = new URL("../../v1/", import.meta.url);

export class Refused extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.status === 500 ? `${problem.title}. ${problem.detail}` : problem.detail);
    this.problem = problem;
  }
}

/**
 * A template tag that keeps each value within its segment of the path.
 * @param {TemplateStringsArray} parts
 * @param {(string | number)[]} values
 */
export const path = (parts, ...values) => String.raw(parts, ...values.map((value) => encodeURIComponent(value)));

/**
 * Leaves out what is absent or empty.
 * @param {Query} query
 */
export function search(query) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

/**
 * @param {string} method
 * @param {string} where
 * @param {Query} [query]
 * @param {Options} [options]
 */
export async function send(method, where, query = {}, { key, idempotencyKey, body, signal } = {}) {
  const response = await fetch(Object.assign(new URL(where, BASE), { search: search(query) }), {
    method,
    headers: {
      Authorization: `Bearer ${key ?? storedKey() ?? ""}`,
      ...(body && { "Content-Type": body instanceof Blob ? "text/csv" : "application/json" }),
      ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
    },
    body: body instanceof Blob ? body : body ? JSON.stringify(body) : null,
    cache: "no-store",
    signal: signal ?? null,
  }).catch(unanswered);
  if (response.ok) return response;
  const error = response.headers.get("Content-Type")?.includes("problem+json")
    ? new Refused(await json(response))
    : new Error(`The answer was HTTP ${String(response.status)}. It is safe to try again.`);
  if (response.status === 401 && key === undefined && storedKey() !== null) dropKey(error.message);
  throw error;
}

/** @param {unknown} cause @returns {never} */
function unanswered(cause) {
  throw new Error("The ledger did not answer. It is safe to try again.", { cause });
}

/**
 * A sum over many accounts can pass 2^53, and then arrives as a bigint.
 * @template T
 * @param {Response} response
 * @returns {Promise<T>}
 */
export async function json(response) {
  /** @type {(name: string, value: unknown, context?: { source?: string }) => unknown} */
  const exact = (_, value, context) =>
    Number.isInteger(value) && !Number.isSafeInteger(value) && context?.source ? BigInt(context.source) : value;
  /** @type {unknown} */
  const parsed = JSON.parse(await response.text().catch(unanswered), exact);
  return /** @type {T} */ (parsed);
}

/**
 * @template T
 * @param {string} where
 * @param {Query} [query]
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export const get = async (where, query, options) => json(await send("GET", where, query, options));

/**
 * @template T
 * @param {string} where
 * @param {object} [body]
 * @param {Query} [query]
 * @returns {Promise<T>}
 */
export const post = async (where, body = {}, query = {}) => json(await send("POST", where, query, { body }));

/**
 * For a read of something that may not exist.
 * @param {unknown} error
 */
export function nullIfMissing(error) {
  if (error instanceof Refused && error.problem.status === 404) return null;
  throw error;
}
