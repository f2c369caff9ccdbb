import type { Call } from "./call.js";
import type { Transport } from "./transport.js";

export interface Page<Item> {
  data: Item[];
  next_cursor: string | null;
}

/** All the items of a list, for `for await`. A page is fetched only when it is needed. */
export class List<Item> implements AsyncIterable<Item> {
  readonly #transport: Transport;
  readonly #call: Call;

  constructor(transport: Transport, call: Omit<Call, "method">) {
    this.#transport = transport;
    this.#call = { ...call, method: "GET" };
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item, void> {
    for await (const page of this.pages()) yield* page.data;
  }

  /** The first page alone: the one at the query's `cursor`, if it has one. */
  page(): Promise<Page<Item>> {
    return this.#transport.body(this.#call);
  }

  async *pages(): AsyncGenerator<Page<Item>, void> {
    let page = await this.page();
    yield page;
    // Only the feed, which always has a next cursor, ends with an empty page. A search can have one in the middle.
    while (page.next_cursor !== null && (page.data.length > 0 || this.#call.path !== "/v1/events")) {
      page = await this.#transport.body({ ...this.#call, query: { ...this.#call.query, cursor: page.next_cursor } });
      yield page;
    }
  }

  async toArray(): Promise<Item[]> {
    const items: Item[] = [];
    for await (const item of this) items.push(item);
    return items;
  }
}
