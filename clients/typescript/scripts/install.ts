import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKOUT, PACKAGE, withTemporaryFolder } from "./folders.js";
import type { RunningLedger } from "./ledger.js";

export const TSC = join(PACKAGE, "node_modules/.bin/tsc");

/** Makes the folder a project that has the package as `npm pack` makes it. */
export async function installPacked(project: string): Promise<void> {
  await run(PACKAGE, ["npm", "pack", "--loglevel=error", "--pack-destination", project]);
  const tarballs = (await readdir(project)).map((name) => `./${name}`);
  await install(project, "module", tarballs);
}

/** Runs the README's example in a CommonJS project, which takes the package from the checkout's last commit. */
export function checkGitInstall(ledger: RunningLedger): Promise<void> {
  return withTemporaryFolder(async (project) => {
    await install(project, "commonjs", [`git+${pathToFileURL(CHECKOUT).href}`]);
    await runReadme(project, "commonjs", ledger);
  });
}

/** The example throws unless its work was billed. */
export async function runReadme(project: string, module: string, ledger: RunningLedger): Promise<void> {
  const [example = ""] = blocksOf(await readFile(join(PACKAGE, "README.md"), "utf8"), "ts");
  await writeFile(join(project, "readme.ts"), example);
  await run(project, [
    TSC,
    "--strict",
    "--skipLibCheck",
    "--esModuleInterop",
    "--target",
    "es2022",
    "--module",
    module,
    "readme.ts",
  ]);
  await run(project, [process.execPath, "readme.js"], { LEDGER: ledger.url, KEY: ledger.adminKey });
}

export function blocksOf(markdown: string, language: string): string[] {
  return markdown.match(new RegExp(`(?<=^\`\`\`${language}\n)[^]*?(?=^\`\`\`)`, "gm")) ?? [];
}

export async function run(cwd: string, [program, ...options]: [string, ...string[]], env = {}): Promise<void> {
  const child = spawn(program, options, { cwd, env: { ...process.env, ...env }, stdio: "inherit" });
  await once(child, "exit");
  if (child.exitCode !== 0) throw new Error(`${program} failed`);
}

async function install(project: string, type: string, packages: string[]): Promise<void> {
  await writeFile(join(project, "package.json"), JSON.stringify({ type }));
  await run(project, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages]);
  for (const tool of ["@types", "playwright-core"]) {
    await symlink(join(PACKAGE, "node_modules", tool), join(project, "node_modules", tool));
  }
}
