import { get, nullIfMissing, path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { count, when } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { live } from "../ui/live.js";
import { empty, heading, notice, section, terms } from "../ui/parts.js";
import { findings } from "./findings.js";
import { checkedNothing, followProgress, runStatus } from "./progress.js";

/**
 * @param {Visit} visit
 * @param {string} id
 */
export function runPage({ signal }, id) {
  followProgress(signal);
  const found = section("Findings", findings({ reconciliation: id }, "The findings are on their way."));
  found.hidden = true;
  const summary = live(async () => {
    /** @type {Promise<Run>} */
    const read = get(path`reconciliations/${id}`);
    const run = await read.catch(nullIfMissing);
    found.hidden = !run?.finding_count;
    return run ? h("div", { class: "page" }, facts(run), verdict(run)) : empty("There is no such run.");
  });
  return [heading("Reconciliation run", h("a", { href: "#/reconciliation" }, "All runs")), summary, found];
}

/** @param {Run} run */
function verdict(run) {
  if (run.status === "failed") {
    return notice("bad", "This run stopped before its end, so it may have missed something. Start another.");
  }
  if (checkedNothing(run) && run.incremental) {
    return notice("warn", "This run has found nothing, and met no entry that an earlier run had not checked.");
  }
  if (checkedNothing(run)) {
    const why = run.account
      ? `there was no account ${run.account}. Check the id and its letter case`
      : "the ledger had no entries";
    return notice("warn", `This run checked nothing, because ${why}.`);
  }
  return (
    run.finding_count === 0 && empty(run.status === "done" ? "This run has found nothing." : "No findings so far.")
  );
}

/** @param {Run} run */
const facts = (run) =>
  terms("facts", [
    ["Status", runStatus(run)],
    ["Cause", run.error],
    [
      "Entries checked",
      count(run.entries_checked) + (run.status === "running" ? ` of about ${count(run.entries_expected)}` : ""),
    ],
    ["Covers", run.account && run.entries_checked > 0 ? accountLink(run.account) : (run.account ?? "All accounts")],
    ["Depth", run.incremental ? "What has changed since each account was last found sound" : "From the first entry"],
    ["Repairs", run.repair ? (run.finding === null ? "Yes" : "One finding") : "No"],
    ["Started", h("span", {}, when(run.started_at), ` by ${run.requested_by}`)],
    ["Ended", run.finished_at && when(run.finished_at)],
  ]);
