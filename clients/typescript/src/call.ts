import type { WriteOptions } from "./options.js";

/** One request, which may take several attempts. */
export interface Call extends WriteOptions {
  method: string;
  /** As in the OpenAPI document, with `{name}` for each of `params`. */
  path: string;
  params?: Record<string, string | number> | undefined;
  query?: Record<string, string | number | boolean | string[] | Record<string, string> | undefined> | undefined;
  /** A string is sent as CSV, and anything else as JSON. */
  body?: unknown;
  jsonType?: string;
  /** Marks a write that does no harm when it arrives twice, although it has no key of its own. */
  repeatable?: boolean;
}

export type Outgoing = RequestInit & { headers: Headers };

export function targetOf({ path, params = {}, query = {} }: Call): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => segment(name, params[name]));
  const given = Object.entries(query).flatMap(([name, value]) => parametersOf(name, value));
  return given.length === 0 ? filled : `${filled}?${new URLSearchParams(given).toString()}`;
}

export function requestOf({ method, body, jsonType = "application/json", idempotencyKey }: Call): Outgoing {
  const headers = new Headers();
  if (idempotencyKey !== undefined) headers.set("Idempotency-Key", idempotencyKey);
  // Following a redirect would turn a write into a GET of the list at the same path, which looks like success.
  const request = { method, headers, redirect: "manual" } as const;
  if (body === undefined) return request;
  headers.set("Content-Type", typeof body === "string" ? "text/csv" : jsonType);
  return { ...request, body: typeof body === "string" ? body : JSON.stringify(body, refuseFalseNulls) };
}

export function isRepeatable(call: Call): boolean {
  return call.method === "GET" || call.idempotencyKey !== undefined || call.repeatable === true;
}

/** The one parameter that is an object is `labels`. Its keys may have their prefix already, as in the OpenAPI document. */
function parametersOf(name: string, value: NonNullable<Call["query"]>[string]): string[][] {
  if (value === undefined) return [];
  if (typeof value !== "object" || Array.isArray(value)) return [[name, String(value)]];
  if (name !== "labels") throw new TypeError(`${name} must be a string, a number, a boolean or a list`);
  return Object.entries(value).map(([key, wanted]) => [key.replace(/^(label\.)?/, "label."), wanted]);
}

/** No escape keeps a URL's parser from resolving dots, which would send the call to another endpoint. */
function segment(name: string, value: unknown): string {
  if ((typeof value !== "string" && typeof value !== "number") || /^\.{0,2}$/.test(String(value))) {
    throw new TypeError(`${name} must be an id, not ${JSON.stringify(value)}`);
  }
  return encodeURIComponent(value);
}

/** JSON has null for NaN and for an invalid date, and the ledger would then apply the default, such as "never". */
function refuseFalseNulls(this: Record<string, unknown>, name: string, value: unknown): unknown {
  if (typeof value === "number" ? !Number.isFinite(value) : value === null && this[name] !== null) {
    throw new TypeError(`${name} cannot be ${String(this[name])}`);
  }
  return value;
}
