import { get, nullIfMissing, path } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { count, credits, labelled, money, sentence, when } from "../ui/format.js";
import { accountLink, operationLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { live } from "../ui/live.js";
import { badge, heading, section, terms } from "../ui/parts.js";
import { watchedBalance } from "./balance.js";
import { chargeBackButton, correctButton, extendButton, revokeButton } from "./grant-actions.js";
import { historyTable } from "./history.js";
import { refundButton, releaseButton } from "./job-actions.js";
import { lineOf } from "./lines.js";
import { byWhom } from "./words.js";

/** @type {Partial<Record<string, import("../ui/parts.js").Tone>>} */
const TONES = { held: "info", scheduled: "info", captured: "good", active: "good", expired: "warn", revoked: "bad" };

/**
 * All that an account has under one id: an operation, a grant, both, or only entries.
 * @param {Visit} visit
 * @param {string} account
 * @param {string} id
 */
export function operationPage({ signal }, account, id) {
  const entries = section(
    "Entries",
    list({
      where: path`accounts/${account}/entries`,
      query: { operation_id: id },
      none: "The account has nothing under this id.",
      render: (/** @type {Entry[]} */ found) => historyTable(found.map(lineOf)),
    }),
  );
  const facts = live(async () => {
    /** @type {[Promise<Operation>, Promise<Grant>]} */
    const reads = [get(path`accounts/${account}/operations/${id}`), get(path`accounts/${account}/grants/${id}`)];
    const [operation, grant] = await Promise.all([reads[0].catch(nullIfMissing), reads[1].catch(nullIfMissing)]);
    const origin = grant && (await originOf(grant));
    entries.hidden = Boolean(origin) && (await entriesOf(account, { operation_id: id, limit: 1 })).length === 0;
    return h(
      "div",
      { class: "page" },
      operation && operationFacts(operation),
      grant && grantFacts(grant),
      origin && section("Made by", historyTable([lineOf(origin)])),
    );
  });
  const about = ["In the account ", accountLink(account)];
  return [heading(id, about, watchedBalance(account, signal, available)), facts, entries];
}

/**
 * @param {string} account
 * @param {import("../ledger/api.js").Query} query
 */
async function entriesOf(account, query) {
  /** @type {Page<Entry>} */
  const { data } = await get(path`accounts/${account}/entries`, query);
  return data;
}

/**
 * The entry that made a grant, if it has another id: a refund's, an allowance's or a budget's.
 * @param {Grant} grant
 */
async function originOf({ account, grant_id, sequence }) {
  return (await entriesOf(account, { sequence })).find(({ operation_id }) => operation_id !== grant_id);
}

/** @param {Balance} balance */
const available = (balance) =>
  h(
    "p",
    { class: "muted" },
    balance.sequence === 0 ? "There is no such account" : `The account has ${credits(balance.available)} available`,
  );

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
      ["Used", grant.captured > 0 && count(grant.captured)],
      ["Expired", grant.expired > 0 && count(grant.expired)],
      ["Taken back", grant.revoked > 0 && count(grant.revoked)],
      ["Allowance", grant.allowance_id && operationLink(grant.account, grant.allowance_id)],
      ["Category", sentence(grant.category)],
      ["Price", grant.price && money(grant.price.amount, grant.price.currency)],
      ["Priority", count(grant.priority)],
      ["Reason", grant.reason],
      ["Granted", h("span", {}, when(grant.created_at), " ", byWhom(grant))],
      ["Start", grant.starts_at && when(grant.starts_at)],
      ["Expiry", grant.expires_at ? when(grant.expires_at) : "Never"],
    ]),
    h(
      "div",
      { class: "buttons" },
      extendButton(grant),
      correctButton(grant),
      chargeBackButton(grant),
      revokeButton(grant),
    ),
  );
