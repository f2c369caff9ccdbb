import { path } from "../ledger/api.js";
import { newId } from "../ledger/ids.js";
import { may } from "../ledger/session.js";
import { fieldRow, idField, select, timeField, wholeNumberField, zoneField } from "../ui/fields.js";
import { exactly } from "../ui/format.js";
import { button, rowButton } from "../ui/parts.js";
import { askCommand } from "./command.js";
import { categoryField, newAccountWarning, priorityField } from "./grant-actions.js";
import { priceFields, priceIn } from "./price.js";
import { restrictionField, restrictionIn } from "./restriction.js";

/** @param {number} [value] */
const amountField = (value) => wholeNumberField("Credits each period", "amount", { required: true, min: 1, value });

/** @param {number} value */
const rolloverField = (value) =>
  wholeNumberField("Carry over", "rollover_cap", { required: true, value, hint: "The most unused credits to keep." });

/**
 * @param {string} account
 * @param {boolean} exists
 */
export function startButton(account, exists) {
  const open = () => {
    askCommand({
      account,
      where: "allowances",
      title: "Start an allowance",
      about: exists
        ? "It grants credits every period, beside any other. It takes no payment."
        : newAccountWarning(account),
      action: "Start",
      fields: startFields(),
      body: (values) => ({
        operation_id: values.text("operation_id"),
        amount: values.number("amount"),
        every: values.text("every"),
        periods: values.number("periods"),
        rollover_cap: values.number("rollover_cap"),
        starts_at: values.time("starts_at"),
        time_zone: values.text("time_zone"),
        category: values.text("category"),
        priority: values.number("priority"),
        applies_to: restrictionIn(values, "applies_to"),
        price: priceIn(values),
      }),
    });
  };
  return may("grant", account) && button("Start an allowance", open, { class: "small" });
}

const startFields = () => [
  fieldRow(
    amountField(),
    select("Every", "every", [
      ["month", "Month"],
      ["year", "Year"],
      ["week", "Week"],
      ["day", "Day"],
    ]),
  ),
  fieldRow(
    rolloverField(0),
    wholeNumberField("Periods", "periods", { min: 1, max: 366, hint: "If it is sold whole. Empty for no end." }),
  ),
  timeField("Starts", "starts_at", { hint: "Empty for now." }),
  fieldRow(zoneField("Calendar", "time_zone"), categoryField("paid")),
  restrictionField("applies_to"),
  priceFields("Optional. For each period, or for all if it is sold whole."),
  fieldRow(idField("Id", "operation_id", { required: true, value: newId("plan") }), priorityField()),
];

/** @param {Allowance} allowance */
export function changeButton(allowance) {
  const { account, allowance_id, periods, next_at } = allowance;
  if (periods !== null || next_at === null || !may("grant", account)) return null;
  const { amount, rollover_cap } = allowance.next_terms ?? allowance;
  return rowButton("Change", allowance_id, () => {
    askCommand({
      account,
      where: path`allowances/${allowance_id}/change`,
      title: `Change ${allowance_id}`,
      about: `Nothing changes before the next period, which starts on ${exactly(next_at)}.`,
      action: "Change",
      fields: [fieldRow(amountField(amount), rolloverField(rollover_cap)), priceFields("Empty keeps the price.")],
      body: (values) => ({
        amount: values.number("amount"),
        rollover_cap: values.number("rollover_cap"),
        price: priceIn(values),
      }),
    });
  });
}

/** @param {Allowance} allowance */
export function endButton({ account, allowance_id }) {
  const open = () => {
    askCommand({
      account,
      where: path`allowances/${allowance_id}/end`,
      title: `End ${allowance_id}`,
      about:
        "It cannot be resumed. Credits that it has on hold at its end can be used, but are lost if they are released.",
      action: "End",
      danger: true,
      fields: [
        select("When", "when", [
          ["period_end", "With its current period"],
          ["now", "Now"],
        ]),
      ],
      body: (values) => ({ when: values.text("when") }),
    });
  };
  return may("grant", account) && rowButton("End", allowance_id, open);
}
