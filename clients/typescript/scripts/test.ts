import { spawn } from "node:child_process";
import { once } from "node:events";
import { cp, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECKOUT, PACKAGE, withTemporaryFolder } from "./folders.js";
import type { RunningLedger } from "./ledger.js";

const LOCK_FILE = join(PACKAGE, "package-lock.json");

/** Compiles and runs the tests as a user's project would: against the package as `npm pack` makes it. */
export function test(ledger: RunningLedger): Promise<void> {
  return withTemporaryFolder(async (project) => {
    if ((await readFile(LOCK_FILE, "utf8")).includes('"resolved"')) throw new Error(`${LOCK_FILE} names a registry`);
    await install(project);
    await copyTests(project);
    await run(project, [join(PACKAGE, "node_modules/.bin/tsc")]);
    const files = (await readdir(project)).filter((name) => name.endsWith(".test.js"));
    const env = { LEDGER: ledger.url, KEY: ledger.adminKey, PAGE_ORIGIN: ledger.pageOrigin };
    const options = ["--test", "--test-concurrency=3", "--test-timeout=120000", "--test-reporter=spec"];
    await run(project, [process.execPath, ...options, ...files], env);
  });
}

async function install(project: string): Promise<void> {
  await run(PACKAGE, ["npm", "pack", "--loglevel=error", "--pack-destination", project]);
  const tarballs = (await readdir(project)).map((name) => `./${name}`);
  await writeFile(join(project, "package.json"), JSON.stringify({ type: "module" }));
  await run(project, ["npm", "install", "--offline", "--no-audit", "--no-fund", ...tarballs]);
  for (const tool of ["@types", "playwright-core"]) {
    await symlink(join(PACKAGE, "node_modules", tool), join(project, "node_modules", tool));
  }
}

/** The manual's TypeScript becomes one program, and its JavaScript one page's script. */
async function copyTests(project: string): Promise<void> {
  await cp(join(PACKAGE, "test"), project, { recursive: true });
  const manual = await readFile(join(CHECKOUT, "docs/client.md"), "utf8");
  const blocks = (language: string) =>
    manual.match(new RegExp(`(?<=^\`\`\`${language}\n)[^]*?(?=^\`\`\`)`, "gm")) ?? [];
  await writeFile(join(project, "manual.ts"), blocks("ts").join("\n"));
  await writeFile(join(project, "manual-page.js"), blocks("js").join("\n"));
  const config = {
    extends: join(PACKAGE, "tsconfig.json"),
    compilerOptions: { paths: {}, noEmit: false },
    include: ["*.ts"],
  };
  await writeFile(join(project, "tsconfig.json"), JSON.stringify(config));
}

async function run(cwd: string, [program, ...options]: [string, ...string[]], env = {}): Promise<void> {
  const child = spawn(program, options, { cwd, env: { ...process.env, ...env }, stdio: "inherit" });
  await once(child, "exit");
  if (child.exitCode !== 0) throw new Error(`${program} failed`);
}
