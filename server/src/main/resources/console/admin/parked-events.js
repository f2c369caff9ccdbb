import { nullIfMissing, path, send } from "../ledger/api.js";
import { isPartOfId } from "../ledger/search.js";
import { may } from "../ledger/session.js";
import { repeat } from "../ledger/watch.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { credits, fromNow } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { refreshPage } from "../ui/live.js";
import { empty, heading, rowButton } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { aside, onPhone, table } from "../ui/table.js";
import { choose, chosen } from "../ui/view.js";

/** @type {[string, string][]} */
const STATUSES = [
  ["Parked", "parked"],
  ["Dismissed", "dismissed"],
];

/** @param {Visit} visit */
export function parkedEventsPage({ signal }) {
  repeat(10_000, signal, refreshPage);
  const results = () => switchedSection("Oldest first", STATUSES, (status) => parkedEvents(status, chosen("q") ?? ""));
  const shown = h("div", {}, results());
  const text = field("Account, operation or event", "q", {
    type: "search",
    value: chosen("q") ?? "",
    placeholder: "Any part of its id",
  });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    choose("q", text.querySelector("input")?.value.trim() ?? "");
    shown.replaceChildren(results());
  }
  return [
    heading(
      "Parked events",
      "Usage events for an operation that the ledger does not know. They cost nothing, and are applied if it appears.",
    ),
    h("form", { class: "filters", submit }, text, h("button", {}, "Find")),
    shown,
  ];
}

/**
 * @param {string} status
 * @param {string} contains empty for all
 */
export function parkedEvents(status, contains) {
  if (contains && !isPartOfId(contains)) return empty("Search by up to 128 characters, with no spaces.");
  const none = contains ? `No ${status} event has “${contains}” in an id.` : `No event is ${status}.`;
  return list({ where: "parked-events", query: { status, contains }, none, render: events });
}

/** @param {ParkedEvent[]} items */
const events = (items) =>
  table(items, [
    ["Event", story, "grow"],
    ["Received", ({ received_at }) => fromNow(received_at), "wide muted"],
    [
      "Actions",
      (event) => (event.dismissed_by ? aside(`by ${event.dismissed_by}`) : may("admin") && dismissButton(event)),
      "actions",
    ],
  ]);

/** @param {ParkedEvent} event */
const story = ({ operation_id, outcome, amount, account, source, event_id, received_at, charge }) => [
  `${operation_id} ${outcome}${amount === null ? "" : `, using ${credits(amount)}`}`,
  aside(accountLink(account), source, event_id, charge && "It waits until the account has a home cell"),
  onPhone(fromNow(received_at)),
];

/** @param {ParkedEvent} event */
const dismissButton = ({ id, event_id, outcome, amount }) =>
  rowButton("Dismiss", event_id, () => {
    ask({
      title: `Dismiss ${event_id}`,
      about: `It will never be applied, even if its operation appears or it is sent again.${
        outcome === "completed"
          ? ` The ${amount === null ? "work" : credits(amount)} that it reports will not be billed from it.`
          : ""
      } This cannot be undone.`,
      action: "Dismiss",
      danger: true,
      submit: async () =>
        (await send("DELETE", path`parked-events/${id}`).catch(nullIfMissing))
          ? "Dismissed"
          : "It was not dismissed: its operation has appeared, so it is applied",
    });
  });
