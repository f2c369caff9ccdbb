import { tell } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { count, exactly, labelled, money } from "../ui/format.js";
import { terms } from "../ui/parts.js";
import { clause, describe } from "./words.js";

/** @param {string | null | undefined} time */
const moment = (time) => time && h("time", { datetime: time }, exactly(time));

/** @param {Entry} entry */
export function showEntry(entry) {
  const { price, starts_at } = entry.grant ?? entry.allowance ?? {};
  tell(
    `Entry ${count(entry.sequence)}`,
    h("p", {}, describe(entry)),
    terms("facts", [
      ["Recorded", moment(entry.recorded_at)],
      ["Occurred", moment(entry.occurred_at)],
      ["By", entry.actor],
      ["Reason", entry.reason],
      ["Labels", labelled(entry.labels)],
      [
        "Grants",
        entry.allocations
          .map(({ grant_id, amount }) => `${grant_id === "_debt" ? "Borrowed" : grant_id}: ${count(amount)}`)
          .join("\n"),
      ],
      ["Price", price && money(price.amount, price.currency)],
      ["Starts", moment(starts_at)],
      ["Deadline", moment(entry.expires_at ?? entry.allowance?.ends_at)],
      ["The limit resets", moment(entry.limit_reached?.resets_at)],
      ["Approval", entry.approval && `${entry.approval.id}, by ${entry.approval.approved_by}`],
      [
        "Left",
        `${count(entry.balance.available)} available, ${count(entry.balance.reserved)} on hold${clause(entry.balance.debt, "owed")}`,
      ],
      [
        "Metadata",
        Object.entries({ ...entry.metadata })
          .map((pair) => pair.join(": "))
          .join("\n"),
      ],
      ["Idempotency key", entry.idempotency_key],
      ["Hash", h("code", {}, entry.hash)],
    ]),
  );
}
