import type { Call } from "./call.js";
import { pause } from "./signals.js";
import type { Transport } from "./transport.js";
import type { Balance } from "./types.js";

/** How long the ledger keeps a long poll waiting. */
const LONG_POLL_MS = 25_000;

/** A node that is stopping answers polls at once, with nothing new. */
const SHORTEST_EMPTY_POLL_MS = 1_000;

/** The first read gives up as any call does, so that a wrong URL is noticed. Later ones outlast any outage. */
export async function* watchBalance(transport: Transport, read: Call): AsyncGenerator<Balance, void> {
  const poll = {
    ...read,
    timeoutMs: LONG_POLL_MS + (read.timeoutMs ?? transport.timeoutMs),
    retryForMs: read.retryForMs ?? Infinity,
  };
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
