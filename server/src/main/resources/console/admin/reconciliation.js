import { post } from "../ledger/api.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { checkbox, field } from "../ui/fields.js";
import { count, when } from "../ui/format.js";
import { runAddress } from "../ui/links.js";
import { list } from "../ui/list.js";
import { button, heading, section } from "../ui/parts.js";
import { aside, onPhone, table } from "../ui/table.js";
import { findings } from "./findings.js";
import { followProgress, progress } from "./progress.js";
import { rebuildSection } from "./rebuild.js";

/** @param {Visit} visit */
export function reconciliationPage({ signal }) {
  followProgress(signal);
  return [
    heading(
      "Reconciliation",
      "A run replays the entries, and compares them with the hash chain, the query tables and what workers reported.",
      button("Start a run", askRun, { class: "primary" }),
    ),
    section("Open findings", findings({ status: "open" }, "No finding is open.")),
    section("Runs", list({ where: "reconciliations", step: 10, none: "There has been no run yet.", render: runs })),
    rebuildSection(),
  ];
}

/** @param {Run[]} items */
const runs = (items) =>
  table(items, [
    ["Run", about, "grow"],
    ["Started", ({ started_at }) => when(started_at), "wide muted"],
    ["Status", (run) => progress(run.status, run.entries_checked, run.entries_expected)],
    ["Entries", ({ entries_checked }) => count(entries_checked), "number wide"],
    ["Findings", ({ finding_count }) => count(finding_count), "number strong"],
  ]);

/** @param {Run} run */
const about = (run) => [
  h("a", { href: runAddress(run) }, `Run ${count(run.number)}`),
  aside(run.account ?? "all accounts", run.repair && "with repairs", `by ${run.requested_by}`),
  onPhone(when(run.started_at)),
];

function askRun() {
  ask({
    title: "Start a run",
    about: "Commands and reads go on while it runs.",
    action: "Start",
    fields: [
      field("Account", "account", { hint: "Empty for all accounts." }),
      checkbox("repair", "repair what it finds", "This can refund and charge. Without it, you decide on each finding."),
    ],
    async submit(values) {
      /** @type {Run} */
      const run = await post("reconciliations", {
        account: values.text("account"),
        repair: values.all("repair").length > 0,
      });
      location.hash = runAddress(run);
      return "The run has started";
    },
  });
}
