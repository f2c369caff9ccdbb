import { nullIfMissing, path, post, send } from "../ledger/api.js";
import { repeat } from "../ledger/watch.js";
import { ask, showSecretOnce } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { plural, when } from "../ui/format.js";
import { list } from "../ui/list.js";
import { refreshPage } from "../ui/live.js";
import { badge, button, heading, rowButton } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { makeSecret } from "./secret.js";

/** @type {[seconds: string, text: string][]} */
const GRACE_PERIODS = [
  ["86400", "A day"],
  ["604800", "A week"],
  ["0", "No longer"],
];

/** @param {Visit} visit */
export function webhooksPage({ signal }) {
  repeat(2000, signal, refreshPage);
  return [
    heading(
      "Webhooks",
      "Entries and alerts are sent to each of these, in order for each account.",
      button("Add a webhook", askWebhook, { class: "primary" }),
    ),
    list({ where: "webhooks", none: "There is no webhook yet.", render: webhooks }),
  ];
}

/** @param {Webhook[]} items */
const webhooks = (items) =>
  table(items, [
    ["Endpoint", (webhook) => [h("a", { href: path`#/webhooks/${webhook.id}` }, webhook.url), health(webhook)], "grow"],
    ["Added", ({ created_at }) => when(created_at), "wide muted"],
    ["Actions", (webhook) => [resumeButton(webhook), rotateButton(webhook), deleteButton(webhook)], "actions"],
  ]);

/** @param {Webhook} webhook */
export const health = ({ types, state, failing_accounts }) =>
  aside(
    state !== "active" && badge(state, "bad"),
    failing_accounts > 0
      ? badge(`failing for ${plural(failing_accounts, "account")}`, "bad")
      : state === "active" && badge("nothing failing now", "good"),
    types?.join(", ") ?? "all types",
  );

function askWebhook() {
  const typesHint = "Such as granted, declined, balance.low. Empty for all.";
  ask({
    title: "Add a webhook",
    about: "It is sent what happens from now on, with a Standard Webhooks signature.",
    action: "Add",
    fields: [
      field("URL", "url", { type: "url", required: true, maxlength: 2000, placeholder: "https://" }, faultOfUrl),
      field("Types", "types", { hint: typesHint }, (text) => !/^[a-z][a-z_.,\s]*$/.test(text) && typesHint),
    ],
    async submit(values, idempotencyKey) {
      const webhook = { url: values.text("url"), types: values.text("types")?.match(/[^\s,]+/g) };
      reveal(await makeSecret("webhooks", webhook, idempotencyKey));
      return "The webhook is added";
    },
  });
}

/** @param {string} url */
function faultOfUrl(url) {
  if (!/^https?:\/\/[^\s/]\S*$/i.test(url)) return "It must start with https:// or http://, and have no spaces.";
  return /^[^/]*\/\/[^/?#]*@/.test(url) && "It must have no user or password. Check the signature instead.";
}

/** @param {WebhookSecret} made */
function reveal({ secret }) {
  showSecretOnce("Signing secret", secret);
}

/** @param {Webhook} webhook */
export const resumeButton = ({ id, url, state }) =>
  state !== "active" &&
  rowButton("Resume", url, () => {
    ask({
      title: "Resume the webhook",
      about: `All that has waited is sent to ${url} now, in order for each account. If it answers as before, sending stops again.`,
      action: "Resume",
      submit: () => post(path`webhooks/${id}/resume`).then(() => "Resumed"),
    });
  });

/** @param {Webhook} webhook */
const rotateButton = ({ id, url }) =>
  rowButton("New secret", `for ${url}`, () => {
    ask({
      title: "Make a new secret",
      about: (values) =>
        values.number("grace_seconds") === 0
          ? `The current secret stops signing at once. ${url} refuses deliveries until it has the new one, and they are retried.`
          : `Deliveries to ${url} are signed with both secrets until the current one ends. Give it the new one before then.`,
      action: "Make it",
      fields: [select("The current secret signs for", "grace_seconds", GRACE_PERIODS)],
      async submit(values, idempotencyKey) {
        const rotation = { grace_seconds: values.number("grace_seconds") };
        reveal(await makeSecret(path`webhooks/${id}/rotate`, rotation, idempotencyKey));
        return "The new secret is in use";
      },
    });
  });

/** @param {Webhook} webhook */
const deleteButton = ({ id, url }) =>
  rowButton("Delete", url, () => {
    ask({
      title: "Delete the webhook",
      about: `Nothing more is sent to ${url}, not even what is still waiting. It cannot be undone.`,
      action: "Delete",
      danger: true,
      async submit() {
        await send("DELETE", path`webhooks/${id}`).catch(nullIfMissing);
        return "Deleted";
      },
    });
  });
