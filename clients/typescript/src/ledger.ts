import { Account } from "./account.js";
import { batch, type BatchCommand, type BatchResult } from "./batch.js";
import type { Call } from "./call.js";
import type { Arguments, Input, ItemOf, ListPath, Method, Output, PathOf } from "./endpoints.js";
import { List } from "./list.js";
import { type CallOptions, copyOf, type LedgerOptions } from "./options.js";
import { Transport } from "./transport.js";
import type { Balance, QueryOf, Schemas } from "./types.js";

/** A ledger at one URL, as seen with one credential. */
export class Ledger {
  readonly #transport: Transport;

  constructor(options: LedgerOptions) {
    this.#transport = new Transport(options);
  }

  /** Sends nothing, because accounts are not created: one with no entries reads as zeros. */
  account(id: string): Account {
    return new Account(this.#transport, id);
  }

  accounts(query: QueryOf<"listAccounts"> = {}, options?: CallOptions): List<Balance> {
    return this.list("/v1/accounts", { ...copyOf(options), query });
  }

  /** Up to 1,000 writes in one request. A command's refusal is its result, and is not thrown. */
  batch(commands: readonly BatchCommand[], options: CallOptions = {}): Promise<BatchResult[]> {
    return batch(this.#transport, commands, copyOf(options));
  }

  /** Up to 1,000 CloudEvents. One that arrives twice is known by its source and id, so this is safe to repeat. */
  reportUsage(events: readonly Schemas["UsageCloudEvent"][], options?: CallOptions): Promise<Schemas["UsageResults"]> {
    const call = { method: "POST", path: "/v1/usage-events", jsonType: "application/cloudevents-batch+json" };
    return this.#transport.body({ ...copyOf(options), ...call, body: events, repeatable: true });
  }

  /** Any endpoint. A write that has no `idempotencyKey` is not sent again after a lost answer. */
  request<M extends Method, P extends PathOf<M>>(
    method: M,
    path: P,
    ...[input]: Arguments<Input<M, P>>
  ): Promise<Output<M, P>> {
    return this.#transport.body({ ...(input as Partial<Call>), method, path });
  }

  /** Any list. */
  list<P extends ListPath>(path: P, ...[input]: Arguments<Input<"GET", P>>): List<ItemOf<P>> {
    return new List(this.#transport, { ...(input as Partial<Call>), path });
  }
}
