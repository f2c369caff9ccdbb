import { get, nullIfMissing, path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { count, credits, labelled, money, sentence, when } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { live } from "../ui/live.js";
import { badge, heading, section, terms } from "../ui/parts.js";
import { refundButton, releaseButton, revokeButton } from "./actions.js";
import { watchedBalance } from "./balance.js";
import { historyTable } from "./history.js";
import { lineOf } from "./lines.js";

/** @type {Partial<Record<string, import("../ui/parts.js").Tone>>} */
const TONES = { held: "info", scheduled: "info", captured: "good", active: "good", expired: "warn", revoked: "bad" };

/**
 * All that an account has under one id: an operation, a grant, both, or only entries.
 * @param {Visit} visit
 * @param {string} account
 * @param {string} id
 */
export const operationPage = ({ signal }, account, id) => [
  heading(id, ["In the account ", accountLink(account)], watchedBalance(account, signal, available)),
  live(async () => {
    /** @type {[Promise<Operation>, Promise<Grant>]} */
    const reads = [get(path`accounts/${account}/operations/${id}`), get(path`accounts/${account}/grants/${id}`)];
    const [operation, grant] = await Promise.all([reads[0].catch(nullIfMissing), reads[1].catch(nullIfMissing)]);
    return h("div", { class: "page" }, operation && operationFacts(operation), grant && grantFacts(grant));
  }),
  section(
    "Entries",
    list({
      where: path`accounts/${account}/entries`,
      query: { operation_id: id },
      none: "The account has nothing under this id.",
      render: (/** @type {Entry[]} */ entries) => historyTable(entries.map(lineOf)),
    }),
  ),
];

/** @param {Balance} balance */
const available = (balance) => h("p", { class: "muted" }, `The account has ${credits(balance.available)} available`);

/** @param {Operation} operation */
const operationFacts = (operation) =>
  section(
    "Operation",
    terms("facts", [
      ["Status", badge(operation.status, TONES[operation.status])],
      ["On hold", operation.status === "held" && count(operation.held)],
      ["Used", count(operation.captured)],
      ["Refunded", operation.refunded > 0 && count(operation.refunded)],
      ["Reported", operation.outcome && sentence(operation.outcome)],
      ["Reason", operation.reason],
      ["Labels", labelled(operation.labels)],
      ["Started", when(operation.created_at)],
      ["Times out", operation.status === "held" && operation.expires_at && when(operation.expires_at)],
    ]),
    h("div", { class: "buttons" }, releaseButton(operation), refundButton(operation)),
  );

/** @param {Grant} grant */
const grantFacts = (grant) =>
  section(
    "Grant",
    terms("facts", [
      ["Status", badge(grant.status, TONES[grant.status])],
      ["Left", grant.status !== "scheduled" && `${count(grant.remaining)} of ${count(grant.amount)}`],
      ["Credits", grant.status === "scheduled" && count(grant.scheduled)],
      ["Only for", labelled(grant.applies_to)],
      ["On hold", grant.held > 0 && count(grant.held)],
      ["Category", sentence(grant.category)],
      ["Price", grant.price && money(grant.price.amount, grant.price.currency)],
      ["Priority", count(grant.priority)],
      ["Reason", grant.reason],
      ["Granted", when(grant.created_at)],
      ["Start", grant.starts_at && when(grant.starts_at)],
      ["Expiry", grant.expires_at ? when(grant.expires_at) : "Never"],
    ]),
    revokeButton(grant),
  );
