import { path, post, Refused } from "../ledger/api.js";
import { isId } from "../ledger/ids.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { reasonField } from "../ui/fields.js";
import { count, credits, inScreenZone } from "../ui/format.js";
import { accountLink, operationLink, runAddress } from "../ui/links.js";
import { list } from "../ui/list.js";
import { badge, rowButton } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { KINDS, plainDetail } from "./finding-words.js";
import { rebuild } from "./rebuild.js";

/** The account of a finding about the sums over all accounts. */
const ALL_ACCOUNTS = "all accounts";

/**
 * @param {import("../ledger/api.js").Query} query
 * @param {string} none
 */
export const findings = (query, none) =>
  list({
    where: "findings",
    query,
    none,
    render: (/** @type {Finding[]} */ items) =>
      table(items, [
        ["Finding", story, "grow"],
        [
          "Actions",
          (finding) =>
            finding.status === "open" ? [repairButton(finding), dismissButton(finding)] : findingStatus(finding),
          "actions",
        ],
      ]),
  });

/** @param {Finding} finding */
function story(finding) {
  const { kind, account, operation_id, reason } = finding;
  // A budget has no page under its id, and a parked event's operation does not exist.
  const operation = operation_id && (finding.sequence === null ? operation_id : operationLink(account, operation_id));
  return [
    KINDS[kind].title,
    aside(inScreenZone(plainDetail(finding))),
    aside(isId(account) ? accountLink(account) : account, operation, reason),
  ];
}

/** @param {Finding} finding */
function findingStatus({ status, handled_by }) {
  if (status === "repairing") return h("progress", { "aria-label": "Repairing" });
  if (status === "gone") return badge("no longer found");
  return [badge(status, status === "repaired" ? "good" : "plain"), aside(handled_by && `by ${handled_by}`)];
}

/** @param {Finding} finding */
function repairButton({ id, kind, account, amount }) {
  const repair = KINDS[kind].repair?.(credits(amount ?? 0));
  const open = () => {
    ask({
      title: `Repair: ${KINDS[kind].title}`,
      about:
        account === ALL_ACCOUNTS
          ? "This rebuilds all lists and reports from the entries. No credits move. The finding closes at the next run over all accounts."
          : `This checks ${account} again and, if the finding still holds, ${repair ?? ""}.`,
      action: "Repair",
      async submit() {
        if (account === ALL_ACCOUNTS) return rebuild();
        /** @type {Promise<Run>} */
        const started = post(path`findings/${id}/repair`);
        location.hash = runAddress(await started.catch(alreadyHandled));
        return "The repair has started";
      },
    });
  };
  return repair !== undefined && rowButton("Repair", `finding ${count(id)}`, open);
}

/** @param {Finding} finding */
const dismissButton = ({ id, kind }) =>
  rowButton("Dismiss", `finding ${count(id)}`, () => {
    ask({
      title: `Dismiss: ${KINDS[kind].title}`,
      about: `${KINDS[kind].dismissal} A dismissal cannot be undone.`,
      action: "Dismiss",
      danger: true,
      fields: [reasonField()],
      submit: (values) =>
        post(path`findings/${id}/dismiss`, { reason: values.text("reason") }).then(() => "Dismissed", alreadyHandled),
    });
  });

/**
 * The ledger refuses the id of a finding that has closed since it was shown.
 * @param {unknown} error
 * @returns {never}
 */
function alreadyHandled(error) {
  if (!(error instanceof Refused && error.problem.errors?.some(({ field }) => field === "id"))) throw error;
  throw new Error("This finding is no longer open, so nothing was done.");
}
