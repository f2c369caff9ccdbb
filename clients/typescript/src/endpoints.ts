import type { paths } from "./generated/api.js";
import type { Page } from "./list.js";
import type { WriteOptions } from "./options.js";

// What Ledger.request and Ledger.list take and give, derived from the OpenAPI document.

export type Method = "GET" | "POST" | "DELETE";

type Endpoint<M extends Method, P extends keyof paths> = paths[P][Lowercase<M>];

export type PathOf<M extends Method> = {
  [P in keyof paths]: Endpoint<M, P> extends { responses: unknown } ? P : never;
}[keyof paths];

type Content<Message> = Message extends { content: infer ByType } ? ByType[keyof ByType] : undefined;

type Params<E> = E extends { parameters: { path: infer Given } } ? { params: Given } : { params?: never };

type Query<E> = E extends { parameters: infer All } ? Pick<All, "query" & keyof All> : never;

type Body<E> = E extends { requestBody: infer Required }
  ? { body: Content<Required> }
  : { body?: E extends { requestBody?: infer Optional } ? Content<Optional> : never };

/** One endpoint at a time. Intersecting the unions of all their parts would be too much for the compiler. */
type InputOf<E> = E extends unknown ? Params<E> & Query<E> & Body<E> & WriteOptions : never;

export type Input<M extends Method, P extends keyof paths> = InputOf<Endpoint<M, P>>;

/** The input as a list of arguments, in which it can be left out if it requires nothing. */
export type Arguments<Given> = object extends Given ? [input?: Given] : [input: Given];

export type Output<M extends Method, P extends keyof paths> =
  Endpoint<M, P> extends { responses: infer ByStatus } ? Content<ByStatus[keyof ByStatus]> : never;

export type ListPath = { [P in PathOf<"GET">]: Output<"GET", P> extends Page<unknown> ? P : never }[PathOf<"GET">];

export type ItemOf<P extends ListPath> = Output<"GET", P> extends Page<infer Item> ? Item : never;
