import { may } from "../ledger/session.js";
import { h } from "../ui/dom.js";
import { wholeNumberField } from "../ui/fields.js";
import { button } from "../ui/parts.js";
import { askCommand } from "./command.js";

/** @param {Balance} balance */
export const balanceButtons = (balance) =>
  may("grant", balance.account) && h("div", { class: "buttons" }, freezeButton(balance), creditLimitButton(balance));

const FREEZE = {
  where: "freeze",
  action: "Freeze",
  about: "New holds and charges are declined until it is unfrozen. Grants, refunds, renewals and expiry go on.",
  danger: true,
};
const UNFREEZE = { where: "unfreeze", action: "Unfreeze", about: "It can hold and spend credits again at once." };

/** @param {Balance} balance */
function freezeButton({ account, frozen }) {
  const question = frozen ? UNFREEZE : FREEZE;
  const open = () => {
    askCommand({ account, title: `${question.action} ${account}`, ...question });
  };
  return button(question.action, open, { class: "small" });
}

/** @param {Balance} balance */
function creditLimitButton({ account, credit_limit }) {
  const open = () => {
    askCommand({
      account,
      where: "credit-limit",
      title: "Set the credit limit",
      about: "When its credits run out, the account borrows until its debt reaches this limit.",
      action: "Set",
      fields: [
        wholeNumberField("Credits", "amount", { required: true, value: credit_limit, hint: "0 for no credit." }),
      ],
      body: (values) => ({ amount: values.number("amount") }),
    });
  };
  return button("Set the credit limit", open, { class: "small" });
}
