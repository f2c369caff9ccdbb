import { get, path, post } from "../ledger/api.js";
import { now } from "../ledger/clock.js";
import { repeat } from "../ledger/watch.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { count, fromNow, plural, when } from "../ui/format.js";
import { accountLink } from "../ui/links.js";
import { list } from "../ui/list.js";
import { live, refreshPage } from "../ui/live.js";
import { button, heading, notice, section } from "../ui/parts.js";
import { aside, onPhone, table } from "../ui/table.js";
import { redeliveryForm } from "./redelivery.js";
import { health, resumeButton } from "./webhooks.js";

/**
 * @param {Visit} visit
 * @param {string} webhook
 */
export function deliveriesPage({ signal }, webhook) {
  repeat(2000, signal, refreshPage);
  return [
    heading("Deliveries", [h("a", { href: "#/webhooks" }, "Webhook"), ` ${webhook}`]),
    live(async () => endpoint(await get(path`webhooks/${webhook}`))),
    section(
      "Failing",
      list({ where: path`webhooks/${webhook}/failures`, none: "No delivery is failing.", render: failures }),
    ),
    section("Send again, or skip", redeliveryForm(webhook)),
  ];
}

/** @param {Webhook} webhook */
const endpoint = (webhook) =>
  h("div", { class: "page" }, h("div", {}, webhook.url, health(webhook)), obstacle(webhook));

/**
 * What holds deliveries up, with the button that ends it. A retry would send nothing during a pause or a wait.
 * @param {Webhook} webhook
 */
function obstacle(webhook) {
  const { id, paused_at, throttled_until, failing_accounts } = webhook;
  const resume = resumeButton(webhook);
  if (paused_at) return notice("bad", "Paused, because the endpoint answered 410 Gone. Nothing is lost.", resume);
  if (throttled_until) {
    const wait = h("span", {}, "The endpoint has asked for a wait, which ends ", fromNow(throttled_until), ".");
    return notice("warn", wait, resume);
  }
  return failing_accounts > 0 && notice("warn", "Failing deliveries are tried again by themselves.", retryButton(id));
}

/** @param {FailedDelivery[]} items */
const failures = (items) =>
  table(items, [
    [
      "Delivery",
      ({ account, sequence, last_error, next_attempt_at }) => [
        accountLink(account),
        `, entry ${count(sequence)}`,
        aside(last_error.replace(/^HTTP/, "The endpoint answered HTTP")),
        onPhone(h("span", {}, "Next attempt ", nextAttempt(next_attempt_at))),
      ],
      "grow",
    ],
    ["Failing since", ({ failing_since }) => when(failing_since), "wide muted"],
    ["Next attempt", ({ next_attempt_at }) => nextAttempt(next_attempt_at), "wide muted"],
    ["Attempts", ({ attempts }) => count(attempts), "number"],
  ]);

/**
 * An attempt whose time has passed is under way, or waits for the end of a pause.
 * @param {string} time
 */
const nextAttempt = (time) => (Date.parse(time) > now() ? fromNow(time) : "due");

/** @param {string} webhook */
function retryButton(webhook) {
  async function submit() {
    /** @type {{ accounts: number }} */
    const { accounts } = await post(path`webhooks/${webhook}/redeliver`);
    return accounts > 0 ? `Trying again for ${plural(accounts, "account")}` : "No delivery is failing any more";
  }
  const about = "Each failing delivery is tried at once. An account's later entries follow when it succeeds.";
  return button("Retry now", () => {
    ask({ title: "Retry now", about, action: "Retry", submit });
  });
}
