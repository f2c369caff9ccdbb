import { get, post } from "../ledger/api.js";
import { accountExists } from "../ledger/search.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { accountField, checkbox } from "../ui/fields.js";
import { count, when } from "../ui/format.js";
import { runAddress } from "../ui/links.js";
import { list } from "../ui/list.js";
import { button, heading, section } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { aside, onPhone, table } from "../ui/table.js";
import { findings } from "./findings.js";
import { followProgress, runStatus } from "./progress.js";
import { rebuildSection } from "./rebuild.js";

/** @type {[string, string][]} */
const STATUSES = [
  ["Open", "open"],
  ["Dismissed", "dismissed"],
  ["Repaired", "repaired"],
];

/** @param {Visit} visit */
export function reconciliationPage({ signal }) {
  followProgress(signal);
  return [
    heading(
      "Reconciliation",
      "A run checks that no entry was altered, and that the reports, the timers and what workers reported agree with the entries.",
      button("Start a run", askRun, { class: "primary" }),
    ),
    switchedSection("Findings", STATUSES, (status) =>
      findings({ status }, `No finding of the runs so far is ${status}.`),
    ),
    section("Runs", list({ where: "reconciliations", step: 10, none: "There has been no run yet.", render: runs })),
    rebuildSection(),
  ];
}

/** @param {Run[]} items */
const runs = (items) =>
  table(items, [
    ["Run", about, "grow"],
    ["Started", ({ started_at }) => when(started_at), "wide muted"],
    ["Status", runStatus],
    ["Entries", ({ entries_checked }) => count(entries_checked), "number wide"],
    ["Findings", ({ finding_count }) => count(finding_count), "number strong"],
  ]);

/** @param {Run} run */
const about = (run) => [
  h("a", { href: runAddress(run) }, `Run ${count(run.number)}`),
  aside(
    run.account ?? "all accounts",
    run.incremental && "incremental",
    run.repair && "with repairs",
    `by ${run.requested_by}`,
  ),
  onPhone(when(run.started_at)),
];

function askRun() {
  ask({
    title: "Start a run",
    about: (values) =>
      `This checks ${values.text("account") ?? "every account"}, while the ledger goes on serving. ${
        values.all("repair").length > 0
          ? "It then repairs what it finds without asking, which can refund and charge. It leaves dismissed findings, and jobs billed in two cells."
          : "It changes nothing: you decide on each finding."
      }`,
    action: "Start",
    fields: [
      accountField({ hint: "Its whole id. Empty for all accounts." }),
      checkbox("repair", "repair what it finds"),
    ],
    async submit(values) {
      const account = values.text("account");
      if (account !== undefined && !(await accountExists(account))) throw new Error(await noSuchAccount(account));
      /** @type {Run} */
      const run = await post("reconciliations", {
        account,
        repair: values.all("repair").length > 0,
      });
      location.hash = runAddress(run);
      return "The run has started";
    },
  });
}

/** @param {string} id */
async function noSuchAccount(id) {
  /** @type {Page<Balance>} */
  const { data } = await get("accounts", { contains: id, limit: 3 });
  const alike = data.map(({ account }) => account).join(" or ");
  return `No account has the id ${id}.${alike && ` Do you mean ${alike}?`}`;
}
