import { type Bill, sendBill } from "./bill.js";
import { reportUsage, type UsageEvent, type UsageReport } from "./usage.js";
import { type FeedPage, followFeed } from "./watch.js";
import { Account } from "./account.js";
import { batch, type BatchCommand, type BatchOptions, type BatchResult } from "./batch.js";
import type { Call } from "./call.js";
import type { Arguments, Input, ItemOf, ListPath, Method, Output, PathOf } from "./endpoints.js";
import { List } from "./list.js";
import { type CallOptions, copyOf, type LedgerOptions } from "./options.js";
import { Transport } from "./transport.js";
import type { Balance, QueryOf, Written } from "./types.js";

/** A ledger at one URL, as seen with one credential. */
export class Ledger {
  readonly #transport: Transport;

  constructor(options: LedgerOptions) {
    this.#transport = new Transport(options);
  }

  /** Sends nothing, because accounts are not created: one with no entries reads as zeros. */
  account(id: string): Account {
    return new Account(this, this.#transport, id);
  }

  accounts(query: QueryOf<"listAccounts"> = {}, options?: CallOptions): List<Balance> {
    return this.list("/v1/accounts", { ...copyOf(options), query });
  }

  /** Up to 1,000 writes in one request. A command's refusal is its result, and is not thrown. */
  batch(commands: readonly BatchCommand[], options: BatchOptions = {}): Promise<BatchResult[]> {
    return batch(this.#transport, commands, { ...copyOf(options), atomic: options.atomic });
  }

  /** Any number of CloudEvents. One that arrives twice is known by its source and id, so this is safe to repeat. */
  reportUsage(events: readonly UsageEvent[], options?: CallOptions): Promise<UsageReport> {
    return reportUsage(this.#transport, events, copyOf(options));
  }

  /** Bills work that an `UnbilledError` reported. The entry is null if the work needed none of its own. */
  sendBill(bill: Bill, options?: CallOptions): Promise<Written | null> {
    return sendBill(this, bill, copyOf(options));
  }

  /** Every account's entries after the cursor, a page at a time as they come. Store `next_cursor` after each page. */
  followFeed(cursor?: string, options?: CallOptions): AsyncGenerator<FeedPage, void> {
    return followFeed(this.#transport, { ...copyOf(options), method: "GET", path: "/v1/events" }, cursor);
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
