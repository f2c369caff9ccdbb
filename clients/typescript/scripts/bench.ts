import { randomUUID } from "node:crypto";
import { Ledger } from "../src/index.js";
import type { RunningLedger } from "./ledger.js";

const WARM_UP_ROUNDS = 4;
const ROUNDS = 9;
const ROUND_MS = 1_000;

type Charge = (body: { operation_id: string; amount: number }) => Promise<unknown>;

/** Times charges through the client and through a bare fetch, in turns, so that both meet the same server. */
export async function bench({ url, adminKey }: RunningLedger): Promise<void> {
  const account = new Ledger({ url, credential: adminKey }).account("bench");
  await account.grant({ operation_id: "pay", amount: 1e12 });
  const client: Charge = (body) => account.charge(body);
  const bare: Charge = async (body) => {
    const response = await fetch(`${url}/v1/accounts/bench/charges`, {
      method: "POST",
      headers: {
        Authorization: `Bearer ${adminKey}`,
        "Content-Type": "application/json",
        "Idempotency-Key": randomUUID(),
      },
      body: JSON.stringify(body),
    });
    if (response.status !== 201) throw new Error(await response.text());
    return response.json();
  };
  console.table({ "32 at a time": await compare(client, bare, 32), "1 at a time": await compare(client, bare, 1) });
}

async function compare(client: Charge, bare: Charge, callers: number) {
  const rounds: Record<"client" | "bare", Awaited<ReturnType<typeof measure>>>[] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) {
    rounds.push({ client: await measure(client, callers), bare: await measure(bare, callers) });
  }
  const median = (figure: (round: (typeof rounds)[number]) => number) =>
    Math.round(
      rounds
        .slice(WARM_UP_ROUNDS)
        .map(figure)
        .sort((a, b) => a - b)[(ROUNDS - 1) / 2] ?? NaN,
    );
  return {
    "client /s": median((round) => round.client.perSecond),
    "fetch /s": median((round) => round.bare.perSecond),
    "client CPU µs": median((round) => round.client.cpuMicros),
    "fetch CPU µs": median((round) => round.bare.cpuMicros),
  };
}

async function measure(charge: Charge, callers: number) {
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  let done = 0;
  const keepCharging = async () => {
    for (; performance.now() < start + ROUND_MS; done++) await charge({ operation_id: randomUUID(), amount: 1 });
  };
  await Promise.all(Array.from({ length: callers }, keepCharging));
  const { user, system } = process.cpuUsage(cpuBefore);
  return { perSecond: (done * 1000) / (performance.now() - start), cpuMicros: (user + system) / done };
}
