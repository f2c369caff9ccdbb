import { parkedEvents } from "../admin/parked-events.js";
import { path } from "../ledger/api.js";
import { isId } from "../ledger/ids.js";
import { accountExists, isPartOfId } from "../ledger/search.js";
import { may, me } from "../ledger/session.js";
import { accountField } from "../ui/fields.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/format.js";
import { accountAddress, accountLink, operationLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { live } from "../ui/live.js";
import { button, empty, heading, section } from "../ui/parts.js";
import { table } from "../ui/table.js";

export const accountsPage = () => [
  heading(
    "Accounts",
    "An account exists from its first entry. The search finds it by any part of its id.",
    newAccountButton(),
  ),
  accounts({}, "No account has an entry yet."),
];

/**
 * @param {import("../ledger/api.js").Query} query
 * @param {string} none
 */
const accounts = (query, none) =>
  list({
    where: "accounts",
    query,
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
  const text = query.get("q") ?? "";
  const { account } = me();
  if (account !== null && isId(text)) return [heading("Search", ["Open the operation ", operationLink(account, text)])];
  if (account === null && !may("read")) {
    return [heading("Search", "This key may not search, or see which accounts exist.", openByIdButton(text))];
  }
  if (account !== null || !isPartOfId(text)) {
    return [heading("Search", "Search by an id, which has up to 128 characters and no spaces.")];
  }
  return [
    heading(
      "Search",
      [`Ids that contain “${text}”, in any letter case. `, isId(text) && exactMatch(text)],
      newAccountButton(),
    ),
    section("Accounts", accounts({ contains: text }, `No account's id contains “${text}”.`)),
    section("Operations and grants", isId(text) ? operations(text) : empty("No operation or grant can have this id.")),
    section("Parked events", parkedEvents("parked", text)),
  ];
}

/**
 * The list goes by id, so the account with just this id may be many pages down.
 * @param {string} id
 */
const exactMatch = (id) =>
  live(async () => ((await accountExists(id)) ? h("span", {}, "Exactly this id: ", accountLink(id)) : h("span")));

/** @param {string} id */
const operations = (id) =>
  list({
    where: path`operations/${id}/accounts`,
    none: `None has the id “${id}”. These are found only by their whole id, in its letter case.`,
    render: (/** @type {Balance[]} */ balances) =>
      table(balances, [
        ["Id", ({ account }) => operationLink(account, id)],
        ["Account", ({ account }) => accountLink(account)],
      ]),
  });

/** It starts empty, because what was searched for is more often a part of an id than a new one. */
function newAccountButton() {
  const open = () => {
    ask({
      title: "New account",
      about: "This opens the empty page of an id that has no account. The account is made by its first grant.",
      action: "Continue",
      fields: [wholeIdField("")],
      async submit(values) {
        const id = values.text("account") ?? "";
        if (await accountExists(id)) throw new Error(`The account ${id} exists already. The search finds it.`);
        location.hash = accountAddress(id);
        return `There is no account ${id} yet`;
      },
    });
  };
  return may("grant") && button("New account", open);
}

/** @param {string} id */
const openByIdButton = (id) =>
  button("Open an account by its id", () => {
    ask({
      title: "Open an account by its id",
      about: "This key cannot tell whether the account exists. A grant to a mistyped id makes a new account.",
      action: "Continue",
      fields: [wholeIdField(id)],
      submit(values) {
        location.hash = accountAddress(values.text("account") ?? "");
        return Promise.resolve("Check the id before you grant");
      },
    });
  });

/** @param {string} value */
const wholeIdField = (value) =>
  accountField({ required: true, value, hint: "The whole id, exactly as your product sends it." });
