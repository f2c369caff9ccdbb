import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { TestContext } from "node:test";
import { Ledger, type LedgerOptions } from "@credit-ledger/client";
import { adminKey, serve, url } from "./support.js";

export interface Seen {
  /** Counts from 0. */
  index: number;
  path: string;
  key: string | undefined;
  body: string;
  at: number;
  /** Sends the request on to the real ledger. */
  forward: () => Promise<Response>;
}

/** What the client gets: an answer, a closed connection, half an answer, or silence. */
type Fate = Response | "close" | "cut short" | "hang";

export type Network = (request: Seen) => Fate | Promise<Fate>;

/** The ledger carries out the first requests, and their answers meet this fate. */
export function losing(answers: number, fate: Fate = "close"): Network {
  return async ({ index, forward }) => {
    const answer = await forward();
    return index < answers ? fate : answer;
  };
}

/** A client whose requests reach the ledger through a proxy, and the requests that the proxy has seen. */
export async function through(t: TestContext, network: Network, options: Partial<LedgerOptions> = {}) {
  const seen: Seen[] = [];
  const relay = async (request: IncomingMessage, response: ServerResponse) => {
    const noted = note(request, await text(request), seen.length);
    seen.push(noted);
    await deliver(await network(noted), response);
  };
  const origin = await serve(t, (request, response) => void relay(request, response).catch(() => response.destroy()));
  return { seen, client: new Ledger({ url: origin, credential: adminKey, ...options }) };
}

function note(request: IncomingMessage, body: string, index: number): Seen {
  const { method = "GET", url: path = "" } = request;
  const key = request.headersDistinct["idempotency-key"]?.[0];
  const headers = { Authorization: request.headers.authorization ?? "", ...(key && { "Idempotency-Key": key }) };
  const forward = () => fetch(url + path, { method, headers, body: body || null });
  return { index, path, key, body, at: performance.now(), forward };
}

async function deliver(fate: Fate, response: ServerResponse): Promise<void> {
  if (fate === "close") {
    response.destroy();
  } else if (fate === "cut short") {
    response.writeHead(201, { "Content-Type": "application/json" }).write('{"account":', () => response.destroy());
  } else if (fate !== "hang") {
    const body = await fate.text();
    response.writeHead(fate.status, Object.fromEntries(fate.headers)).end(body);
  }
}
