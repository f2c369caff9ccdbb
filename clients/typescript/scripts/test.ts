import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECKOUT, PACKAGE, withTemporaryFolder } from "./folders.js";
import { blocksOf, installPacked, run, runReadme, TSC } from "./install.js";
import type { RunningLedger } from "./ledger.js";

const LOCK_FILE = join(PACKAGE, "package-lock.json");

/** Compiles and runs the tests as a user's project would: against the package as `npm pack` makes it. */
export function test(ledger: RunningLedger): Promise<void> {
  return withTemporaryFolder(async (project) => {
    if ((await readFile(LOCK_FILE, "utf8")).includes('"resolved"')) throw new Error(`${LOCK_FILE} names a registry`);
    await installPacked(project);
    await runReadme(project, "nodenext", ledger);
    await copyTests(project);
    await run(project, [TSC]);
    const files = (await readdir(project)).filter((name) => name.endsWith(".test.js"));
    const env = {
      LEDGER: ledger.url,
      KEY: ledger.adminKey,
      PAGE_ORIGIN: ledger.pageOrigin,
      CREDIT_LEDGER_JAR: join(CHECKOUT, "server/target/credit-ledger.jar"),
    };
    const options = ["--test", "--test-concurrency=3", "--test-timeout=120000", "--test-reporter=spec"];
    await run(project, [process.execPath, ...options, ...files], env);
  });
}

/** The manual's TypeScript becomes one program, and its JavaScript one page's script. */
async function copyTests(project: string): Promise<void> {
  await cp(join(PACKAGE, "test"), project, { recursive: true });
  await cp(join(PACKAGE, "../scenarios.txt"), join(project, "scenarios.txt"));
  const manual = await readFile(join(CHECKOUT, "docs/client.md"), "utf8");

  await writeFile(join(project, "manual.ts"), blocksOf(manual, "ts").join("\n"));
  await writeFile(join(project, "manual-page.js"), blocksOf(manual, "js").join("\n"));
  const config = {
    extends: join(PACKAGE, "tsconfig.json"),
    compilerOptions: { paths: {}, noEmit: false },
    include: ["*.ts"],
    exclude: ["readme.ts"],
  };
  await writeFile(join(project, "tsconfig.json"), JSON.stringify(config));
}
