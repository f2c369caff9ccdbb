import type { Call } from "./call.js";
import { pause } from "./signals.js";
import type { Transport } from "./transport.js";
import type { Balance, Entry } from "./types.js";

/** How long the ledger keeps a long poll waiting. */
const LONG_POLL_MS = 25_000;

/** A node that is stopping answers polls at once, with nothing new. */
const SHORTEST_EMPTY_POLL_MS = 1_000;

/** The first read gives up as any call does, so that a wrong URL is noticed. Later ones outlast any outage. */
export async function* watchBalance(transport: Transport, read: Call): AsyncGenerator<Balance, void> {
  const poll = asPoll(transport, read);
  try {
    let balance = await transport.body<Balance>(read);
    yield balance;
    for (;;) {
      const [after, asked] = [balance.sequence, performance.now()];
      balance = await transport.body<Balance>({ ...poll, query: { after } });
      if (balance.sequence !== after) yield balance;
      else await pause(asked + SHORTEST_EMPTY_POLL_MS - performance.now(), read.signal);
    }
  } catch (error) {
    if (!read.signal?.aborted) throw error;
  }
}

export interface FeedPage {
  data: Entry[];
  next_cursor: string;
}

/** Like a watched balance, it outlasts any outage once it has had an answer. */
export async function* followFeed(
  transport: Transport,
  read: Call,
  cursor: string | undefined,
): AsyncGenerator<FeedPage, void> {
  try {
    let page = await transport.body<FeedPage>({ ...read, query: { cursor } });
    for (;;) {
      if (page.data.length > 0) yield page;
      const asked = performance.now();
      page = await transport.body<FeedPage>({
        ...asPoll(transport, read),
        query: { cursor: page.next_cursor, wait: LONG_POLL_MS / 1000 },
      });
      if (page.data.length === 0) await pause(asked + SHORTEST_EMPTY_POLL_MS - performance.now(), read.signal);
    }
  } catch (error) {
    if (!read.signal?.aborted) throw error;
  }
}

function asPoll(transport: Transport, read: Call): Call {
  return {
    ...read,
    timeoutMs: LONG_POLL_MS + (read.timeoutMs ?? transport.timeoutMs),
    retryForMs: read.retryForMs ?? Infinity,
  };
}
