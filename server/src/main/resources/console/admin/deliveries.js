import { get, path, post } from "../ledger/api.js";
import { repeat } from "../ledger/watch.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, fieldRow, wholeNumberField } from "../ui/fields.js";
import { count, fromNow, plural, when } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { live, refreshPage } from "../ui/live.js";
import { button, heading, notice, section } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { resumeButton } from "./webhooks.js";

/**
 * @param {Visit} visit
 * @param {string} webhook
 */
export function deliveriesPage({ signal }, webhook) {
  repeat(3000, signal, refreshPage);
  return [
    heading(
      "Deliveries",
      [h("a", { href: "#/webhooks" }, "Webhook"), ` ${webhook}`],
      resendButton(webhook),
      retryButton(webhook),
    ),
    live(async () => stateNotice(await get(path`webhooks/${webhook}`))),
    section(
      "Failing",
      list({ where: path`webhooks/${webhook}/failures`, none: "No delivery is failing.", render: failures }),
    ),
  ];
}

/** @param {Webhook} webhook */
function stateNotice(webhook) {
  const { paused_at, throttled_until } = webhook;
  const resume = resumeButton(webhook);
  if (paused_at) return notice("bad", "Paused, because the endpoint answered 410 Gone. Nothing is lost.", resume);
  if (throttled_until)
    return notice("bad", "The endpoint has asked for a wait, which ends ", fromNow(throttled_until), resume);
  return h("div");
}

/** @param {FailedDelivery[]} items */
const failures = (items) =>
  table(items, [
    [
      "Delivery",
      ({ account, sequence, last_error }) => [accountLink(account), `, entry ${count(sequence)}`, aside(last_error)],
      "grow",
    ],
    ["Failing since", ({ failing_since }) => when(failing_since), "wide muted"],
    ["Next attempt", ({ next_attempt_at }) => fromNow(next_attempt_at), "muted"],
    ["Attempts", ({ attempts }) => count(attempts), "number"],
  ]);

/**
 * @param {string} webhook
 * @param {object} [which]
 */
async function redeliver(webhook, which) {
  /** @type {{ accounts: number }} */
  const { accounts } = await post(path`webhooks/${webhook}/redeliver`, which);
  return `Sending for ${plural(accounts, "account")}`;
}

/** @param {string} webhook */
const retryButton = (webhook) =>
  button("Retry now", () => {
    ask({
      title: "Retry now",
      about: "Each failing delivery is tried at once. An account's later entries follow when it succeeds.",
      action: "Retry",
      submit: () => redeliver(webhook),
    });
  });

/** @param {string} webhook */
const resendButton = (webhook) =>
  button("Send again", () => {
    ask({
      title: "Send again",
      about: "An account's entries are sent once more, from one of them on.",
      action: "Send",
      fields: [
        fieldRow(
          field("Account", "account", { required: true }),
          wholeNumberField("From entry", "from", { required: true }),
        ),
      ],
      submit: (values) => redeliver(webhook, { account: values.text("account"), from_sequence: values.number("from") }),
    });
  });
