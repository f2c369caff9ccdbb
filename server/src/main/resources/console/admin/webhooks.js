import { path, post, send } from "../ledger/api.js";
import { ask, showSecretOnce } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { plural, when } from "../ui/format.js";
import { list } from "../ui/list.js";
import { badge, button, heading, rowButton } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";

export const webhooksPage = () => [
  heading(
    "Webhooks",
    "Entries and alerts are sent to each of these, in order for each account.",
    button("Add a webhook", askWebhook, { class: "primary" }),
  ),
  list({ where: "webhooks", none: "There is no webhook yet.", render: webhooks }),
];

/** @param {Webhook[]} items */
const webhooks = (items) =>
  table(items, [
    ["Endpoint", story, "grow"],
    ["Added", ({ created_at }) => when(created_at), "wide muted"],
    ["Actions", (webhook) => [resumeButton(webhook), rotateButton(webhook), deleteButton(webhook)], "actions"],
  ]);

/** @param {Webhook} webhook */
const story = ({ id, url, types, state, failing_accounts }) => [
  h("a", { href: path`#/webhooks/${id}` }, url),
  aside(
    state !== "active" && badge(state, "bad"),
    failing_accounts > 0
      ? badge(`failing for ${plural(failing_accounts, "account")}`, "bad")
      : badge("no failures", "good"),
    types?.join(", ") ?? "all types",
  ),
];

/** @param {WebhookSecret} made */
function reveal({ secret }) {
  showSecretOnce("Signing secret", secret);
  return "The secret is in use";
}

function askWebhook() {
  ask({
    title: "Add a webhook",
    about: "It is sent what happens from now on, with a Standard Webhooks signature.",
    action: "Add",
    fields: [
      field("URL", "url", { type: "url", required: true, placeholder: "https://" }),
      field("Types", "types", { hint: "Such as granted, declined, balance.low. Empty for all." }),
    ],
    submit: async (values) =>
      reveal(await post("webhooks", { url: values.text("url"), types: values.text("types")?.match(/[^\s,]+/g) })),
  });
}

/** @param {Webhook} webhook */
export const resumeButton = ({ id, url, state }) =>
  state !== "active" &&
  rowButton("Resume", url, () => {
    ask({
      title: "Resume the webhook",
      about: `All that has waited is sent to ${url} now, in order for each account.`,
      action: "Resume",
      submit: () => post(path`webhooks/${id}/resume`).then(() => "Resumed"),
    });
  });

/** @param {Webhook} webhook */
const rotateButton = ({ id, url }) =>
  rowButton("New secret", `for ${url}`, () => {
    ask({
      title: "Make a new secret",
      about: `Deliveries to ${url} are signed with both the old secret and the new one for a day.`,
      action: "Make it",
      submit: async () => reveal(await post(path`webhooks/${id}/rotate`)),
    });
  });

/** @param {Webhook} webhook */
const deleteButton = ({ id, url }) =>
  rowButton("Delete", url, () => {
    ask({
      title: "Delete the webhook",
      about: `Nothing more is sent to ${url}, not even what is still waiting.`,
      action: "Delete",
      danger: true,
      submit: () => send("DELETE", path`webhooks/${id}`).then(() => "Deleted"),
    });
  });
