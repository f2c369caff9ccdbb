import { LedgerError } from "./errors.js";
import type { Schemas } from "./types.js";

/** A delivery that is further than this from now may be one that somebody recorded. */
const TOLERANCE_SECONDS = 300;

export type EntryEvent = Schemas["EntryMessage"];
export type AlertEvent = Schemas["AlertMessage"];

/** `id` is the same on every attempt, so ignore one that you have seen. */
export type WebhookEvent = { id: string } & (({ kind: "entry" } & EntryEvent) | ({ kind: "alert" } & AlertEvent));

/** The request is not a delivery that the ledger has just signed with this secret. */
export class WebhookError extends LedgerError {
  override name = "WebhookError";
}

/** Checks a delivery, and returns its event. The body must be as it arrived, not parsed and written again. */
export async function verifyWebhook(
  secret: string,
  headers: Headers | Record<string, string | string[] | undefined>,
  body: string | Uint8Array,
): Promise<WebhookEvent> {
  const header = (name: string) =>
    String(
      (headers instanceof Headers
        ? headers.get(name)
        : Object.entries(headers).find(([given]) => given.toLowerCase() === name)?.[1]) ?? "",
    );
  const [id, timestamp] = [header("webhook-id"), header("webhook-timestamp")];
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) {
    throw new WebhookError("The webhook-timestamp is missing, or is more than five minutes from now");
  }
  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const key = await crypto.subtle.importKey(
    "raw",
    bytesOf(secret.replace(/^whsec_/, "")),
    { name: "HMAC", hash: "SHA-256" },
    false,
    ["verify"],
  );
  const signed = new TextEncoder().encode(`${id}.${timestamp}.${text}`);
  for (const signature of header("webhook-signature").match(/(?<=v1,)[A-Za-z0-9+/]{43}=/g) ?? []) {
    if (await crypto.subtle.verify("HMAC", key, bytesOf(signature), signed)) {
      const message = JSON.parse(text) as EntryEvent | AlertEvent;
      return { id, kind: message.type.startsWith("balance.") ? "alert" : "entry", ...message } as WebhookEvent;
    }
  }
  throw new WebhookError("No signature matches the secret and the body");
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
