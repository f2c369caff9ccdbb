import { may } from "../ledger/session.js";
import { h } from "../ui/dom.js";
import { button, empty, heading, section, sideBySide } from "../ui/parts.js";
import { grantButton } from "./actions.js";
import { balanceChart } from "./balance-chart.js";
import { explained, watchedBalance } from "./balance.js";
import { grants, holds } from "./credits.js";
import { askExport } from "./export.js";
import { history } from "./history.js";

/**
 * @param {Visit} visit
 * @param {string} account
 */
export function accountPage({ signal }, account) {
  if (!may("read", account)) {
    return [heading(account, "Account", grantButton(account)), empty("This key may not read this account.")];
  }
  const exportButton = button("Export", () => {
    askExport(account);
  });
  return [
    heading(account, "Account", exportButton, grantButton(account)),
    h(
      "div",
      { class: "pair uneven" },
      section("Balance", watchedBalance(account, signal, explained)),
      balanceChart(account),
    ),
    sideBySide(grants(account), holds(account)),
    history(account),
  ];
}
