import assert from "node:assert/strict";
import { createHmac, randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { test, type TestContext } from "node:test";
import {
  type Bill,
  type Hold,
  HoldEndedError,
  isRefusal,
  Ledger,
  NoAnswerError,
  UnbilledError,
  verifyWebhook,
  WebhookError,
  type Written,
} from "@credit-ledger/client";
import { startSandbox } from "@credit-ledger/client/sandbox";
import { serve } from "./support.js";

type Step = (...words: string[]) => unknown;

const sandbox = await startSandbox();

/** Stands between a client and the sandbox. */
class Network {
  mode = "up";
  count = 0;
  requests = 0;

  readonly fetch = async (url: string, request: RequestInit): Promise<Response> => {
    this.requests++;
    if (this.mode === "down" || (this.mode === "failing" && this.count-- > 0)) throw new Error("No connection");
    const answer = await fetch(url, request);
    if (this.mode === "losing" && this.count-- > 0) throw new Error("No answer");
    if (this.mode !== "newer") return answer;
    const newer = (await answer.text()).replace(/:"(granted|insufficient_credits)"/g, ':"$1_later","later":{"a":1}');
    return new Response(newer, answer);
  };
}

function stepsFor(t: TestContext, id: string): Record<string, Step> {
  const network = new Network();
  const connect = (retryForMs?: number) =>
    new Ledger({ url: sandbox.url, credential: sandbox.key, fetch: network.fetch, retryForMs });
  let ledger = connect();
  let hold: Hold, bill: Bill, delivery: { secret: string; headers: IncomingHttpHeaders; body: string };
  const account = () => ledger.account(id);
  const told = (entry: Written | null) => (entry ? `${entry.type} ${entry.amount}` : "none");
  const keepBill = (error: unknown) => {
    if (error instanceof UnbilledError) bill = error.bill;
    throw error;
  };
  const grant = async (operation_id: string, amount: string, idempotencyKey?: string) =>
    (await account().grant({ operation_id, amount: +amount }, { idempotencyKey })).replayed ? "replayed" : "new";
  const plan = (operation_id: string, amount: string) => ({ operation_id, amount: +amount, every: "month" }) as const;
  return {
    async hold(amount, ttl = "900", idempotencyKey?: string) {
      const opened = await account().hold(
        { operation_id: "job", amount: +amount, ttl_seconds: +ttl },
        { idempotencyKey },
      );
      t.after(() => opened.cancel().catch(() => undefined));
      hold = opened;
    },
    add_cost: (amount) => {
      hold.addCost(+amount);
    },
    set_cost: (amount) => {
      hold.setCost(+amount);
    },
    extend: (amount) => hold.extend(+amount),
    capture_part: (amount) => hold.capturePart(+amount),
    heartbeat: () => hold.heartbeat(),
    held: () => hold.held,
    settle(note?: string) {
      if (note) hold.setNote({ metadata: { note } });
      return hold.settle().then(told, keepBill);
    },
    cancel: () => hold.cancel().then(told),
    send_bill: () => ledger.sendBill(JSON.parse(JSON.stringify(bill)) as Bill).then(told),
    no_retries: () => (ledger = connect(0)),
    network: (mode, count = "0") => Object.assign(network, { mode, count: +count }),
    advance: (seconds) => sandbox.advance(+seconds),
    balance: () =>
      account()
        .balance()
        .then(({ available, reserved, captured }) => `${available} ${reserved} ${captured}`),
    history: async () =>
      (await account().entries({ order: "asc" }).toArray())
        .slice(1)
        .map((entry) => entry.type)
        .join(" "),
    last_note: async () => (await account().entries().page()).data[0]?.metadata?.note,
    grant,
    charge: (operation_id, amount) => account().charge({ operation_id, amount: +amount }),
    release: () => account().release("job"),
    async page_entries(limit, wanted) {
      const [before, read] = [network.requests, new Set<number>()];
      for await (const entry of account().entries({ limit: +limit }))
        if (read.add(entry.sequence).size === +wanted) break;
      return network.requests - before;
    },
    async follow_feed(count) {
      const { next_cursor } = await ledger.list("/v1/events", { query: { cursor: "now" } }).page();
      const ids: string[] = [];
      await grant("feed-1", "1");
      for await (const page of ledger.followFeed(next_cursor ?? undefined)) {
        if (ids.push(...page.data.map((entry) => entry.operation_id)) === +count) break;
        setTimeout(() => void grant(`feed-${ids.length + 1}`, "1"), 50);
      }
      return ids.join(" ");
    },
    async report_usage(count) {
      const before = network.requests;
      const event = { specversion: "1.0", source: "/test", type: "usage.charged", subject: id } as const;
      const events = Array.from({ length: +count + 1 }, (_, n) => ({
        ...event,
        id: `${n}`,
        data: { operation_id: `${n}`, amount: n < +count ? 1 : -1 },
      }));
      const { results, rejected } = await ledger.reportUsage(events);
      assert.equal(rejected[0]?.event, events.at(-1));
      const applied = results.filter((result) => result.status === "applied").length;
      return [applied, rejected.length, rejected[0]?.code, network.requests - before].join(" ");
    },
    async deliver() {
      let arrive: (request: Omit<typeof delivery, "secret">) => void = () => undefined;
      const arrived = new Promise<Omit<typeof delivery, "secret">>((resolve) => (arrive = resolve));
      const url = await serve(
        t,
        (request, response) =>
          void text(request).then((body) => {
            arrive({ headers: request.headers, body });
            response.end();
          }),
      );
      const webhook = await ledger.request("POST", "/v1/webhooks", { body: { url } });
      await grant("hook", "1");
      delivery = { ...(await arrived), secret: webhook.secret };
      await ledger.request("DELETE", "/v1/webhooks/{id}", { params: { id: webhook.id } });
    },
    async verify(change) {
      const { secret, headers, body } = delivery;
      const signed = `${String(headers["webhook-id"])}.1700000000.${body}`;
      const signature = createHmac("sha256", Buffer.from(secret.slice(6), "base64"))
        .update(signed)
        .digest("base64");
      const old = { ...headers, "webhook-timestamp": "1700000000", "webhook-signature": `v1,${signature}` };
      const event = await verifyWebhook(
        change === "secret" ? "whsec_AAAA" : secret,
        change === "time" ? old : headers,
        change === "body" ? `${body} ` : body,
      );
      return event.kind === "entry" && event.data.type;
    },
    plan: (amount) => account().startAllowance(plan("basic", amount)),
    async upgrade(amount) {
      const results = await ledger.batch(
        [
          { account: id, path: "allowances/basic/end", body: { when: "now" } },
          { account: id, path: "allowances", body: plan("pro", amount) },
        ],
        { atomic: true },
      );
      return results.map((result) => result.status).join(" ");
    },
    cap: (amount) => account().setLimit("seat", { amount: +amount, every: "day", per: "member" }),
    member_charge: (operation_id, amount) =>
      account().charge({ operation_id, amount: +amount, labels: { member: "m_1" } }),
    async usage() {
      const groups = await account()
        .usage({
          from: "2000-01-01T00:00:00Z",
          to: "2999-01-01T00:00:00Z",
          group_by: "member",
          labels: { member: "m_1" },
        })
        .toArray();
      return groups.map((group) => `${String(group.labels.member)} ${group.captured}`).join(" ");
    },
  };
}

function failureOf(error: unknown): string {
  if (isRefusal(error)) return error.code;
  if (error instanceof HoldEndedError) return `hold_ended ${error.end}`;
  if (error instanceof UnbilledError) return "unbilled";
  if (error instanceof NoAnswerError) return "no_answer";
  if (error instanceof WebhookError) return "forged";
  throw error;
}

for (const scenario of (await readFile("scenarios.txt", "utf8")).split(/^= /m).slice(1)) {
  const [name, ...lines] = scenario.trim().split("\n");
  await test(name, async (t) => {
    const id = `顧客/${randomUUID()}`;
    const steps = stepsFor(t, id);
    for (const line of ["grant pay 1000", ...lines]) {
      const [command = "", wanted] = line.split(" -> ");
      const [verb = "", ...words] = command.split(" ");
      const outcome = Promise.resolve().then(() => (steps[verb] ?? assert.fail(`No step is called ${verb}`))(...words));
      if (wanted === undefined) await outcome;
      else assert.equal(await outcome.then(String, failureOf), wanted, line);
    }
  });
}
await sandbox.stop();
