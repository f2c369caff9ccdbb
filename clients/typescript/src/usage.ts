import type { CallOptions } from "./options.js";
import type { Transport } from "./transport.js";
import type { Schemas } from "./types.js";

const MOST_EVENTS = 1_000;
/** The ledger takes 4 MiB, and a UTF-16 unit is at most three bytes. */
const MOST_CHARACTERS = 1_300_000;

export type UsageEvent = Schemas["UsageCloudEvent"];
type Result = Schemas["UsageResults"]["results"][number];

export interface UsageReport {
  /** One for each event, in order. */
  results: Result[];
  /** The events that billed nothing, and will not if they are sent again as they are. */
  rejected: (Result & { event: UsageEvent })[];
}

export async function reportUsage(
  transport: Transport,
  events: readonly UsageEvent[],
  options: CallOptions,
): Promise<UsageReport> {
  const call = { method: "POST", path: "/v1/usage-events", jsonType: "application/cloudevents-batch+json" };
  const results: Result[] = [];
  for (const body of chunksOf(events)) {
    results.push(
      ...(await transport.body<Schemas["UsageResults"]>({ ...options, ...call, body, repeatable: true })).results,
    );
  }
  const rejected = events.flatMap((event, index) => {
    const result = results[index];
    return result?.status === "rejected" ? [{ ...result, event }] : [];
  });
  return { results, rejected };
}

function* chunksOf(events: readonly UsageEvent[]): Generator<UsageEvent[]> {
  let [chunk, size]: [UsageEvent[], number] = [[], 0];
  for (const event of events) {
    const characters = JSON.stringify(event).length + 1;
    if (chunk.length === MOST_EVENTS || (chunk.length > 0 && size + characters > MOST_CHARACTERS)) {
      yield chunk;
      [chunk, size] = [[], 0];
    }
    chunk.push(event);
    size += characters;
  }
  if (chunk.length > 0) yield chunk;
}
