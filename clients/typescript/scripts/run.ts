// Starts a ledger of its own, and runs the steps that are named as arguments against it.
import { bench } from "./bench.js";
import { checkGitInstall } from "./install.js";
import { QUICK_START, type RunningLedger, withLedger } from "./ledger.js";
import { test } from "./test.js";

const STEPS: Record<string, (ledger: RunningLedger) => Promise<void>> = {
  test,
  "git-install": checkGitInstall,
  bench,
};

const steps = process.argv.slice(2).map((name) => {
  const step = STEPS[name];
  if (!step) throw new Error(`${name} is not one of ${Object.keys(STEPS).join(", ")}`);
  return step;
});

await withLedger(steps.includes(bench) ? "" : QUICK_START, async (ledger) => {
  for (const step of steps) await step(ledger);
});
