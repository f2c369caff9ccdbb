import { may } from "../ledger/session.js";
import { h, swap } from "../ui/dom.js";
import { accountAddress } from "../ui/links.js";
import { button, empty, heading, notice, section, sideBySide } from "../ui/parts.js";
import { startButton } from "./allowance-actions.js";
import { plan } from "./allowances.js";
import { balanceChart } from "./balance-chart.js";
import { explained, watchedBalance } from "./balance.js";
import { grants, holds } from "./credits.js";
import { askExport } from "./export.js";
import { grantButton } from "./grant-actions.js";
import { history } from "./history.js";
import { limits } from "./limits.js";
import { usage } from "./usage.js";

/**
 * @param {Visit} visit
 * @param {string} account
 */
export function accountPage({ signal }, account) {
  /** @type {boolean | undefined} */
  let exists;
  const grant = grantButton(account, () => exists);
  if (!may("read", account)) return [heading(account, "Account", grant), empty("This key may not read this account.")];
  const balance = watchedBalance(account, signal, (current) => {
    exists = current.sequence > 0;
    swap(missing, exists ? h("div") : noSuchAccount(account));
    missing.hidden = exists;
    content.hidden = exportButton.hidden = !exists;
    return explained(current);
  });
  const exportButton = button("Export", () => {
    askExport(account);
  });
  const missing = h("div", { hidden: true });
  const content = h("div", {}, sections(account, balance));
  return [heading(account, "Account", exportButton, grant), missing, content];
}

/** @param {string} account */
const noSuchAccount = (account) =>
  notice(
    "warn",
    `There is no account with this id. An id must match exactly, also in its case.${may("grant", account) ? " A first grant or allowance makes a new account." : ""}`,
    startButton(account, false),
  );

/**
 * @param {string} account
 * @param {HTMLElement} balance
 */
const sections = (account, balance) =>
  h(
    "div",
    { class: "page" },
    h("div", { class: "pair uneven" }, section("Balance", balance), balanceChart(account)),
    sideBySide(plan(account, "staff"), limits(account, "staff")),
    sideBySide(grants(account), holds(account)),
    usage(account, h("a", { href: `${accountAddress(account)}/usage` }, "The customer's page")),
    history(account),
  );
