import { nullIfMissing, path, send } from "../ledger/api.js";
import { me } from "../ledger/session.js";
import { repeat } from "../ledger/watch.js";
import { ask, showSecretOnce } from "../ui/dialog.js";
import { accountField, checkbox, checkboxes, field, fieldRow } from "../ui/fields.js";
import { labelled, sentence, when } from "../ui/format.js";
import { list } from "../ui/list.js";
import { refreshPage } from "../ui/live.js";
import { button, heading, rowButton, section } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { makeSecret } from "./secret.js";

/** @type {Record<Scope, string>} */
const SCOPES = {
  read: "Balances, history and reports",
  authorize: "Put credits on hold",
  settle: "Capture, release, extend and charge",
  grant: "Grant, take back, freeze, plans and limits",
  refund: "Refund, with an approval",
  token: "Make browser tokens",
  link: "Speak for another cell",
  admin: "Everything, keys included",
};

/** @param {Visit} visit */
export function keysPage({ signal }) {
  repeat(5000, signal, refreshPage);
  return [
    heading(
      "Keys",
      "A key's name is recorded with all that it does.",
      button("Make a key", askKey, { class: "primary" }),
    ),
    list({ where: "keys", none: "There is no API key yet, only the admin key.", render: keys }),
    section(
      "Changes",
      list({ where: "keys/audit", step: 10, none: "No key has been made or deleted.", render: changes }),
    ),
  ];
}

/** @param {ApiKey[]} items */
const keys = (items) =>
  table(items, [
    [
      "Key",
      ({ name, scopes, account, labels }) => [
        name,
        aside(scopes.join(", "), account && `only ${account}`, labelled(labels)),
      ],
      "grow",
    ],
    ["Id", ({ id }) => id, "wide muted"],
    ["Made", ({ created_at }) => when(created_at), "wide muted"],
    ["Actions", deleteButton, "actions"],
  ]);

/** @param {KeyChange[]} items */
const changes = (items) =>
  table(items, [
    ["Change", ({ action, name, actor }) => [`${sentence(action)} ${name}`, aside(`by ${actor}`)], "grow"],
    ["When", ({ recorded_at }) => when(recorded_at), "muted"],
  ]);

function askKey() {
  ask({
    title: "Make a key",
    about: describeAccess,
    action: "Make it",
    fields: [
      fieldRow(
        field("Name", "name", { required: true, maxlength: 128 }, faultOfName),
        accountField({ hint: "Optional. It then reaches no other." }),
      ),
      checkboxes(
        "Scopes",
        Object.entries(SCOPES).map(([scope, allows]) => checkbox("scopes", scope, allows)),
      ),
    ],
    async submit(values, idempotencyKey) {
      const request = { name: values.text("name"), account: values.text("account"), scopes: values.all("scopes") };
      if (request.scopes.length === 0) throw new Error("Choose at least one scope.");
      /** @type {{ key: string }} */
      const { key } = await makeSecret("keys", request, idempotencyKey);
      showSecretOnce("The new key", key);
      return "The key works now";
    },
  });
}

/** @param {import("../ui/fields.js").Values} values */
function describeAccess(values) {
  const account = values.text("account");
  const { labels } = me();
  return [
    account ? `It reaches only ${account}, and can manage no keys or webhooks.` : "It reaches every account.",
    labels && ` It gets your key's labels (${labelled(labels)}).`,
    " Give it only the scopes that its holder needs.",
  ];
}

/** @param {string} name */
function faultOfName(name) {
  if (/[^ -~]/.test(name)) return "Use only English letters, digits, spaces and punctuation.";
  return /^(system$|admin$|token:|oidc:|cell:)/i.test(name) && "The ledger keeps this name for its own use.";
}

/** @param {ApiKey} key */
const deleteButton = ({ id, name }) =>
  rowButton("Delete", name, () => {
    ask({
      title: `Delete ${name}`,
      about: [
        "The key and its browser tokens stop working within five seconds. Keys that it made go on. It cannot be undone.",
        name === me().name && " You are signed in with a key of this name. If it is this one, you are signed out.",
      ],
      action: "Delete",
      danger: true,
      async submit() {
        await send("DELETE", path`keys/${id}`).catch(nullIfMissing);
        return `Deleted ${name}`;
      },
    });
  });
