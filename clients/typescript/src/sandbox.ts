import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Ledger } from "./ledger.js";

const READY = /ready at (\S+) with the key (\S+)/;

export interface Sandbox {
  url: string;
  /** Its admin key. */
  key: string;
  ledger: Ledger;
  /** Moves its clock, and returns once all that fell due is recorded. */
  advance(seconds: number): Promise<void>;
  stop(): Promise<void>;
}

/** Starts a throwaway ledger on a free port, from the jar that is named here or in `CREDIT_LEDGER_JAR`. Node only. */
export async function startSandbox(jar = process.env.CREDIT_LEDGER_JAR): Promise<Sandbox> {
  if (!jar) throw new TypeError("Name the ledger's jar, or set CREDIT_LEDGER_JAR");
  const env = { ...process.env, SERVER_PORT: "0", SERVER_ADDRESS: undefined, LEDGER_ADMIN_KEY: undefined };
  const server = spawn("java", ["-XX:TieredStopAtLevel=1", "-jar", jar, "sandbox"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = () => void server.kill();
  await once(server, "spawn");
  const exited = once(server, "exit").then(() => void process.off("exit", kill));
  process.on("exit", kill);
  const printed: string[] = [];
  for await (const line of createInterface(server.stdout)) {
    const [, url, key] = READY.exec(line) ?? [];
    if (url && key) {
      server.stdout.resume();
      const ledger = new Ledger({ url, credential: key });
      const advance = async (seconds: number) => {
        await ledger.request("POST", "/v1/clock", { body: { advance_seconds: seconds }, timeoutMs: Infinity });
      };
      const stop = () => {
        kill();
        return exited;
      };
      return { url, key, ledger, advance, stop };
    }
    printed.push(line);
  }
  throw new Error(`The sandbox did not start:\n${printed.join("\n")}`);
}
