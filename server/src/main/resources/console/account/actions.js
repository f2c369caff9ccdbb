import { path } from "../ledger/api.js";
import { newId } from "../ledger/ids.js";
import { may } from "../ledger/session.js";
import { field, fieldRow, select, wholeNumberField } from "../ui/fields.js";
import { count, credits } from "../ui/format.js";
import { button, rowButton } from "../ui/parts.js";
import { askCommand } from "./command.js";
import { priceFields, priceIn } from "./price.js";

/** @param {string} account */
export function grantButton(account) {
  const open = () => {
    const question = {
      title: "Grant credits",
      about: `They first repay any debt of ${account}. The rest can be spent at once, unless it is frozen.`,
      action: "Grant",
      fields: grantFields(),
    };
    askCommand(account, "grants", question, (values) => ({
      operation_id: values.text("operation_id"),
      amount: values.number("amount"),
      category: values.text("category"),
      priority: values.number("priority"),
      expires_at: values.time("expires_at"),
      price: priceIn(values),
    }));
  };
  return may("grant", account) && button("Grant credits", open, { class: "primary" });
}

const grantFields = () => [
  fieldRow(
    wholeNumberField("Credits", "amount", { required: true }),
    select("Category", "category", [
      ["promotional", "Promotional"],
      ["paid", "Paid"],
    ]),
  ),
  fieldRow(
    field("Expires", "expires_at", { type: "datetime-local", hint: "In your time zone. Empty for never." }),
    wholeNumberField("Priority", "priority", { placeholder: 50, hint: "0 to 100. The lowest is spent first." }),
  ),
  priceFields(),
  field("Id", "operation_id", {
    required: true,
    value: newId("grant"),
    hint: "For a payment, give its id. An id is granted only once.",
  }),
];

/** @param {Grant} grant */
export function revokeButton({ account, grant_id, status, remaining, scheduled }) {
  const open = () => {
    const question = {
      title: `Revoke ${grant_id}`,
      about: `This ends the grant and takes what is free in it, now ${credits(remaining + scheduled)}, and all that comes back to it. It cannot be undone.`,
      action: "Revoke",
      danger: true,
      fields: [
        wholeNumberField("Take only this many", "amount", {
          hint: "Optional. It corrects a grant that was too large, and the grant lives on. If fewer are free, the rest are taken as they come back to it.",
        }),
      ],
    };
    askCommand(account, path`grants/${grant_id}/revoke`, question, (values) => ({ amount: values.number("amount") }));
  };
  return (
    (status === "active" || status === "scheduled") && may("grant", account) && rowButton("Revoke", grant_id, open)
  );
}

/** @param {Operation} operation */
export function releaseButton({ account, operation_id, status, held }) {
  const open = () => {
    const question = {
      title: `Release ${operation_id}`,
      about: `This releases ${credits(held)}. If the job is still running, it can no longer be billed against this hold.`,
      action: "Release",
      danger: true,
    };
    askCommand(account, path`reservations/${operation_id}/release`, question, () => ({}));
  };
  return status === "held" && may("settle", account) && rowButton("Release", operation_id, open);
}

/** @param {Operation} operation */
export function refundButton({ account, operation_id, captured, refunded }) {
  const open = () => {
    const question = {
      title: `Refund ${operation_id}`,
      about:
        "The credits go back to their grants. Borrowed ones cancel debt, and those that a revocation or correction claims are lost.",
      action: "Refund",
      fields: refundFields(captured - refunded),
    };
    askCommand(account, "refunds", question, (values) => ({
      operation_id,
      amount: values.number("amount"),
      approval: { id: values.text("approval"), approved_by: values.text("approved_by") },
    }));
  };
  return captured > refunded && may("refund", account) && rowButton("Refund", operation_id, open);
}

/** @param {number} most */
const refundFields = (most) => [
  wholeNumberField("Credits", "amount", { required: true, value: most, hint: `Up to ${count(most)}.` }),
  fieldRow(
    field("Approval", "approval", { required: true, hint: "Its id, such as a ticket's number." }),
    field("Approved by", "approved_by", { required: true, maxlength: 255, hint: "A team or a staff id." }),
  ),
];
