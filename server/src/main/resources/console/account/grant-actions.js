import { path } from "../ledger/api.js";
import { newId } from "../ledger/ids.js";
import { may } from "../ledger/session.js";
import { checkbox, fieldRow, idField, select, timeField, wholeNumberField } from "../ui/fields.js";
import { exactly } from "../ui/format.js";
import { button, notice, rowButton } from "../ui/parts.js";
import { askCommand } from "./command.js";
import { priceFields, priceIn } from "./price.js";
import { restrictionField, restrictionIn } from "./restriction.js";

/** @param {Grant["category"]} first */
export const categoryField = (first) =>
  select(
    "Category",
    "category",
    [
      ["promotional", "Promotional"],
      ["paid", "Paid"],
    ],
    first,
  );

export const priorityField = () =>
  wholeNumberField("Priority", "priority", { max: 100, placeholder: 50, hint: "The lowest is spent first." });

/** @param {string} account */
export const newAccountWarning = (account) =>
  notice("warn", `There is no account ${account} yet, so this makes a new one. Check the id.`);

/**
 * @param {string} account
 * @param {() => boolean | undefined} exists undefined while that is not known
 */
export function grantButton(account, exists) {
  const open = () => {
    const unknown = exists() === undefined && " If no account has this id, this makes a new one.";
    askCommand({
      account,
      where: "grants",
      title: "Grant credits",
      about: exists() === false ? newAccountWarning(account) : [`To ${account}.`, unknown],
      action: "Grant",
      fields: grantFields(),
      body: (values) => ({
        operation_id: values.text("operation_id"),
        amount: values.number("amount"),
        category: values.text("category"),
        priority: values.number("priority"),
        ...lifetimeIn(values),
        applies_to: restrictionIn(values, "applies_to"),
        price: priceIn(values),
      }),
    });
  };
  return may("grant", account) && button("Grant credits", open, { class: "primary" });
}

/** @param {import("../ui/fields.js").Values} values */
function lifetimeIn(values) {
  const [starts_at, expires_at] = [values.time("starts_at"), values.time("expires_at")];
  if (starts_at && expires_at && expires_at <= starts_at) throw new Error("A grant must expire after it starts.");
  return { starts_at, expires_at };
}

const grantFields = () => [
  fieldRow(wholeNumberField("Credits", "amount", { required: true, min: 1 }), categoryField("promotional")),
  timeField("Starts", "starts_at", { hint: "Empty for now." }),
  timeField("Expires", "expires_at", { end: true, hint: "Empty for never." }),
  restrictionField("applies_to"),
  priceFields(),
  fieldRow(
    idField("Id", "operation_id", { required: true, value: newId("grant"), hint: "For a payment, give its id." }),
    priorityField(),
  ),
];

/** @param {Grant} grant */
export const isLive = ({ status }) => status === "active" || status === "scheduled";

/**
 * @param {Grant} grant
 * @param {string} action
 * @param {string} verb the last segment of the command's path
 * @param {Pick<Parameters<typeof askCommand>[0], "about" | "fields" | "body" | "danger">} question
 */
function askAbout({ account, grant_id }, action, verb, question) {
  askCommand({ account, where: path`grants/${grant_id}/${verb}`, title: `${action} ${grant_id}`, action, ...question });
}

/** @param {Grant} grant */
export function revokeButton(grant) {
  const open = () => {
    askAbout(grant, "Revoke", "revoke", {
      about:
        "This ends the grant for good. What it has on hold or has spent is lost if it comes back. To take only a part, correct the grant instead.",
      danger: true,
    });
  };
  return grant.status !== "revoked" && may("grant", grant.account) && rowButton("Revoke", grant.grant_id, open);
}

/** @param {Grant} grant */
export function correctButton(grant) {
  const open = () => {
    askAbout(grant, "Correct", "revoke", {
      about: "This takes credits from a grant that was too large. It cannot be undone.",
      danger: true,
      fields: [wholeNumberField("Credits to take", "amount", { required: true, min: 1, max: grant.amount })],
      // With no amount this command ends the grant, so an empty field must be refused instead.
      body: (values) => ({ amount: values.number("amount") ?? 0 }),
    });
  };
  return isLive(grant) && may("grant", grant.account) && rowButton("Correct", grant.grant_id, open);
}

/** @param {Grant} grant */
export function chargeBackButton(grant) {
  const open = () => {
    askAbout(grant, "Charge back", "chargeback", {
      about: "For a payment that was disputed or paid back. It cannot be undone, and moves no money.",
      danger: true,
      fields: [
        wholeNumberField("Credits", "amount", { min: 1, max: grant.amount, hint: "Empty for the whole payment." }),
      ],
      body: (values) => ({ amount: values.number("amount") }),
    });
  };
  return may("grant", grant.account) && rowButton("Charge back", grant.grant_id, open);
}

/** @param {Grant} grant */
export function extendButton(grant) {
  const open = () => {
    askAbout(grant, "Extend", "extend", {
      about: `The grant ${grant.expires_at ? `expires on ${exactly(grant.expires_at)}` : "never expires"}. The new time may be later or earlier.`,
      fields: [timeField("Expires", "expires_at", { end: true }), checkbox("never", "never_expires")],
      body(values) {
        const time = values.time("expires_at");
        if (Boolean(time) === Boolean(values.text("never"))) throw new Error("Choose either a date or never.");
        return { expires_at: time ?? null };
      },
    });
  };
  return (
    isLive(grant) && !grant.allowance_id && may("grant", grant.account) && rowButton("Extend", grant.grant_id, open)
  );
}
