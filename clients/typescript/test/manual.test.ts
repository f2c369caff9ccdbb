import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { promisify } from "node:util";

test("the manual's examples print what their comments show, and leave nothing running", async () => {
  const shown = (await readFile("manual.ts", "utf8")).match(/(?<=console\.log\(.*\); \/\/ ).*/g);

  const { stdout } = await promisify(execFile)(process.execPath, ["manual.js"], {
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  assert.deepEqual(stdout.trimEnd().split("\n"), shown);
});
