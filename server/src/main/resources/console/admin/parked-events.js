import { path, send } from "../ledger/api.js";
import { may } from "../ledger/session.js";
import { ask } from "../ui/dialog.js";
import { credits, fromNow } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { heading, rowButton } from "../ui/parts.js";
import { switchedSection } from "../ui/switcher.js";
import { aside, onPhone, table } from "../ui/table.js";

/** @type {[string, string][]} */
const STATUSES = [
  ["Parked", "parked"],
  ["Dismissed", "dismissed"],
];

export const parkedEventsPage = () => [
  heading(
    "Parked events",
    "Usage events for an operation that the ledger does not know. They cost nothing, and are applied if it appears.",
  ),
  switchedSection("Oldest first", STATUSES, (status) =>
    list({ where: "parked-events", query: { status }, none: `No event is ${status}.`, render: events }),
  ),
];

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
const story = ({ operation_id, outcome, amount, account, source, event_id, received_at }) => [
  `${operation_id} ${outcome}${amount === null ? "" : `, using ${credits(amount)}`}`,
  aside(accountLink(account), source, event_id),
  onPhone(fromNow(received_at)),
];

/** @param {ParkedEvent} event */
const dismissButton = ({ id, event_id }) =>
  rowButton("Dismiss", event_id, () => {
    ask({
      title: `Dismiss ${event_id}`,
      about: "It will never be applied, even if its operation appears.",
      action: "Dismiss",
      danger: true,
      submit: () => send("DELETE", path`parked-events/${id}`).then(() => "Dismissed"),
    });
  });
