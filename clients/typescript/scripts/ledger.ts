import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CHECKOUT, withTemporaryFolder } from "./folders.js";

export const QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms192m";

/** Enough for a first build, which downloads its dependencies. */
const PATIENCE_MS = 15 * 60_000;

export interface RunningLedger {
  url: string;
  adminKey: string;
  /** The one origin that may call it. Nothing listens there yet. */
  pageOrigin: string;
}

/** Runs the checkout's jar, built if need be, on a new embedded database. */
export function withLedger(javaOptions: string, use: (ledger: RunningLedger) => Promise<void>): Promise<void> {
  return withTemporaryFolder(async (folder) => {
    const [port, pagePort] = await Promise.all([freePort(), freePort()]);
    const ledger = {
      url: `http://127.0.0.1:${port}`,
      adminKey: randomUUID(),
      pageOrigin: `http://127.0.0.1:${pagePort}`,
    };
    // Settings in the developer's shell must never point this at a real database.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(LEDGER|SPRING|SERVER)_/i.test(name));
    const env = {
      ...Object.fromEntries(inherited),
      JAVA_OPTS: javaOptions,
      SERVER_PORT: String(port),
      LEDGER_DATA_DIR: join(folder, "data"),
      LEDGER_ADMIN_KEY: ledger.adminKey,
      LEDGER_CORS_ORIGINS: ledger.pageOrigin,
    };
    const server = spawn(join(CHECKOUT, "run"), { cwd: folder, env, stdio: ["ignore", "inherit", "inherit"] });
    const exited = once(server, "exit");
    try {
      await untilReady(ledger.url, server);
      await use(ledger);
    } finally {
      server.kill();
      await exited;
    }
  });
}

async function untilReady(url: string, server: ChildProcess): Promise<void> {
  const limit = performance.now() + PATIENCE_MS;
  while (!(await fetch(`${url}/actuator/health/readiness`).catch(() => undefined))?.ok) {
    if ((server.exitCode ?? server.signalCode) !== null || performance.now() > limit) {
      throw new Error("The ledger did not start");
    }
    await setTimeout(200);
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
