import { path } from "../ledger/api.js";
import { may } from "../ledger/session.js";
import { fieldRow, idField, select, wholeNumberField, zoneField } from "../ui/fields.js";
import { button, notice, rowButton } from "../ui/parts.js";
import { askCommand } from "./command.js";
import { labelKeyField, restrictionField, restrictionIn } from "./restriction.js";
import { limitTerms } from "./words.js";

const ABOUT = "Holds and charges that would pass it are declined.";

/**
 * @param {string} account
 * @param {() => Limit[]} existing
 */
export function setLimitButton(account, existing) {
  const open = () => {
    askCommand({
      account,
      where: (values) => path`limits/${values.text("id") ?? ""}`,
      title: "Set a spending limit",
      about(values) {
        const replaced = existing().find(({ limit_id }) => limit_id === values.text("id"));
        return replaced ? notice("warn", `This replaces the limit of ${limitTerms(replaced)}.`) : ABOUT;
      },
      action: "Set",
      fields: limitFields(),
      body: (values) => ({
        amount: values.number("amount"),
        every: values.text("every"),
        time_zone: values.text("time_zone"),
        per: values.text("per"),
        where: restrictionIn(values, "where"),
      }),
    });
  };
  return may("grant", account) && button("Set a limit", open, { class: "small" });
}

const limitFields = () => [
  fieldRow(
    idField("Id", "id", { required: true, hint: "Such as monthly-cap. Customers see it." }),
    wholeNumberField("Credits", "amount", { required: true }),
  ),
  fieldRow(
    select("Every", "every", [
      ["month", "Month"],
      ["week", "Week"],
      ["day", "Day"],
      ["hour", "Hour"],
    ]),
    zoneField("Calendar", "time_zone"),
  ),
  labelKeyField("For each", "per", { hint: "Optional. A label, such as member, whose values are counted apart." }),
  restrictionField("where"),
];

/** @param {Limit} limit */
export function changeLimitButton({ account, limit_id, amount, every, time_zone, where, per }) {
  const open = () => {
    askCommand({
      account,
      where: path`limits/${limit_id}`,
      title: `Change ${limit_id}`,
      about: ABOUT,
      action: "Change",
      fields: [wholeNumberField("Credits", "amount", { required: true, value: amount })],
      body: (values) => ({ amount: values.number("amount"), every, time_zone, where, per }),
    });
  };
  return may("grant", account) && rowButton("Change", limit_id, open);
}

/** @param {Limit} limit */
export function removeLimitButton(limit) {
  const { account, limit_id } = limit;
  const open = () => {
    askCommand({
      account,
      where: path`limits/${limit_id}/remove`,
      title: `Remove ${limit_id}`,
      about: `Spending is no longer held to ${limitTerms(limit)}. If the limit is set again, it counts from zero.`,
      action: "Remove",
      danger: true,
    });
  };
  return may("grant", account) && rowButton("Remove", limit_id, open);
}
