import { get, path, post } from "../ledger/api.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { accountField, fieldRow, wholeNumberField } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { count } from "../ui/format.js";

/**
 * Asks where an account's deliveries are to go on from. What that would do depends on how far they have come.
 * @param {string} id of the webhook
 */
export function redeliveryForm(id) {
  const element = form({
    action: "Send again",
    fields: [
      h("small", {}, "You are told what would be repeated or skipped before anything is sent."),
      fieldRow(
        accountField({ required: true }),
        wholeNumberField("From entry", "from_sequence", { required: true, min: 1 }),
      ),
    ],
    async submit(values) {
      const [account = "", from = 0] = [values.text("account"), values.number("from_sequence")];
      /** @type {Webhook} */
      const webhook = await get(path`webhooks/${id}`);
      const progress = await progressOf(id, account);
      const { next_sequence: next, last_sequence: last, failing } = progress;
      if (last === 0) throw new Error(`There is no account ${account}.`);
      if (from > (failing && next === last ? last + 1 : last)) {
        throw new Error(`The last entry of ${account} is number ${count(last)}.`);
      }
      askRedelivery(webhook, account, from, progress);
    },
  });
  element.classList.add("filters");
  return element;
}

/**
 * @param {string} id of the webhook
 * @param {string} account
 * @returns {Promise<DeliveryProgress>}
 */
const progressOf = (id, account) => get(path`webhooks/${id}/progress`, { account });

/**
 * @param {Webhook} webhook
 * @param {string} account
 * @param {number} from
 * @param {DeliveryProgress} shown
 */
function askRedelivery(webhook, account, from, shown) {
  const skips = from > shown.next_sequence;
  ask({
    title: skips ? `Skip entries of ${account}` : `Send entries of ${account} again`,
    about: consequences(webhook, from, shown),
    action: skips ? `Skip ${entries(shown.next_sequence, from - 1)}` : "Send",
    danger: skips,
    async submit() {
      const { next_sequence: next } = await progressOf(webhook.id, account);
      if (next < Math.min(from, shown.next_sequence)) {
        throw new Error("Someone has moved these deliveries back, so this would skip more than it says. Start again.");
      }
      // Deliveries may have passed that entry since, or an unanswered attempt has moved them there.
      if (skips && next >= from) return `Deliveries for ${account} are past entry ${count(from - 1)}`;
      await post(path`webhooks/${webhook.id}/redeliver`, { account, from_sequence: from });
      return `Deliveries for ${account} go on from entry ${count(from)}`;
    },
  });
}

/**
 * @param {Webhook} webhook
 * @param {number} from
 * @param {DeliveryProgress} progress
 */
function consequences({ state, types }, from, { next_sequence: next, last_sequence: last }) {
  const waiting = Math.max(from, next);
  return [
    from > next && `This skips ${entries(next, from - 1)}, which the endpoint has not accepted, and will then not get.`,
    from < next && `This sends ${entries(from, next - 1)}, which the endpoint may have had, with the same ids.`,
    waiting <= last && `Deliveries go on with ${entries(waiting, last)}.`,
    from <= next && "Nothing is skipped.",
    types && `Only the webhook's types are sent: ${types.join(", ")}.`,
    state !== "active" && `The webhook is ${state}, and nothing is sent while it is.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * @param {number} first
 * @param {number} last
 */
const entries = (first, last) =>
  first === last ? `entry ${count(first)}` : `entries ${count(first)} to ${count(last)}`;
