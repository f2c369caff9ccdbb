import { path } from "../ledger/api.js";
import { isId } from "../ledger/ids.js";
import { may, me } from "../ledger/session.js";

import { count } from "../ui/format.js";
import { accountLink, operationLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { heading, section } from "../ui/parts.js";
import { table } from "../ui/table.js";

export const accountsPage = () => [
  heading("Accounts", "An account exists from its first entry. To give a new one credits, search for its id."),
  accounts("", "No account has an entry yet."),
];

/**
 * @param {string} prefix
 * @param {string} none
 */
const accounts = (prefix, none) =>
  list({
    where: "accounts",
    query: { prefix },
    none,
    render: (/** @type {Balance[]} */ balances) =>
      table(balances, [
        ["Account", ({ account }) => accountLink(account), "grow"],
        ["Granted", ({ granted }) => count(granted), "number wide muted"],
        ["Used", ({ captured }) => count(captured), "number wide muted"],
        ["On hold", ({ reserved }) => count(reserved), "number muted"],
        ["Available", ({ available }) => count(available), "number strong"],
      ]),
  });

/** @param {Visit} visit */
export function searchPage({ query }) {
  const id = query.get("q") ?? "";
  const { account } = me();
  if (!isId(id)) {
    return [heading("Search", "Search by an id, which has up to 128 characters and no spaces.")];
  }
  if (account !== null) return [heading("Search", ["Open the operation ", operationLink(account, id)])];
  const title = heading("Search", [
    "Ids are case-sensitive. You can also open the account ",
    accountLink(id),
    ", even if it is new.",
  ]);
  if (!may("read")) return [title];
  return [
    title,
    section("Accounts", accounts(id, `No account's id starts with ${id}.`)),
    section("Operations and grants", operations(id)),
  ];
}

/** @param {string} id */
const operations = (id) =>
  list({
    where: path`operations/${id}/accounts`,
    none: `No operation or grant has the id ${id}.`,
    render: (/** @type {Balance[]} */ balances) =>
      table(balances, [
        ["Id", ({ account }) => operationLink(account, id)],
        ["Account", ({ account }) => accountLink(account)],
      ]),
  });
