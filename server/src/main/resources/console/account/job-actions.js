import { path } from "../ledger/api.js";
import { may } from "../ledger/session.js";
import { field, fieldRow, idField, wholeNumberField } from "../ui/fields.js";
import { count } from "../ui/format.js";
import { rowButton } from "../ui/parts.js";
import { askCommand } from "./command.js";

/** @param {Operation} operation */
export function releaseButton({ account, operation_id, sequence, status }) {
  const open = () => {
    askCommand({
      account,
      where: path`reservations/${operation_id}/release`,
      title: `Release ${operation_id}`,
      about: "If the job is still running, it can no longer be billed against this hold.",
      action: "Release",
      danger: true,
      body: () => ({ reservation_sequence: sequence }),
    });
  };
  return status === "held" && may("settle", account) && rowButton("Release", operation_id, open);
}

/** @param {Operation} operation */
export function refundButton({ account, operation_id, captured, refunded }) {
  /** @type {(unfilled?: string) => (values: import("../ui/fields.js").Values) => object} */
  const refund = (unfilled) => (values) => ({
    operation_id,
    amount: values.number("amount") ?? 0,
    approval: {
      id: values.text("approval.id") ?? unfilled,
      approved_by: values.text("approval.approved_by") ?? unfilled,
    },
  });
  const open = () => {
    askCommand({
      account,
      where: "refunds",
      title: `Refund ${operation_id}`,
      about: "A refund cannot be undone, and moves no money.",
      action: "Refund",
      fields: refundFields(captured - refunded),
      body: refund(),
      draft: refund("yet-to-be-approved"),
    });
  };
  return captured > refunded && may("refund", account) && rowButton("Refund", operation_id, open);
}

/** @param {number} max */
const refundFields = (max) => [
  wholeNumberField("Credits", "amount", { required: true, min: 1, max, value: max, hint: `Up to ${count(max)}.` }),
  fieldRow(
    idField("Approval", "approval.id", { required: true, hint: "Its id, such as the ticket #4821." }),
    field("Approved by", "approval.approved_by", { required: true, maxlength: 255, hint: "A team or a staff id." }),
  ),
];
