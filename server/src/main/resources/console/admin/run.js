import { get, path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { count, when } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { live } from "../ui/live.js";
import { heading, section, terms } from "../ui/parts.js";
import { findings } from "./findings.js";
import { followProgress, progress } from "./progress.js";

/**
 * @param {Visit} visit
 * @param {string} id
 */
export function runPage({ signal }, id) {
  followProgress(signal);
  return [
    heading("Reconciliation run", h("a", { href: "#/reconciliation" }, "All runs")),
    live(async () => facts(await get(path`reconciliations/${id}`))),
    section("Findings", findings({ reconciliation: id }, "This run has found nothing.")),
  ];
}

/** @param {Run} run */
const facts = (run) =>
  terms("facts", [
    ["Status", progress(run.status, run.entries_checked, run.entries_expected)],
    ["Error", run.error],
    [
      "Entries checked",
      count(run.entries_checked) + (run.status === "running" ? ` of about ${count(run.entries_expected)}` : ""),
    ],
    ["Covers", run.account ? accountLink(run.account) : "All accounts"],
    ["Repairs", run.repair ? "Yes" : "No"],
    ["Started", h("span", {}, when(run.started_at), ` by ${run.requested_by}`)],
    ["Ended", run.finished_at && when(run.finished_at)],
  ]);
