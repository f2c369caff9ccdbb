import { path, post, send } from "../ledger/api.js";
import { ask, showSecretOnce } from "../ui/dialog.js";
import { checkbox, checkboxes, field, fieldRow } from "../ui/fields.js";
import { labelled, sentence, when } from "../ui/format.js";
import { list } from "../ui/list.js";
import { button, heading, rowButton, section } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";

/** @type {Record<Scope, string>} */
const SCOPES = {
  read: "Balances, history and reports",
  authorize: "Put credits on hold",
  settle: "Capture, release and charge",
  grant: "Grant and revoke",
  refund: "Refund, with an approval",
  token: "Make browser tokens",
  link: "Speak for another cell",
  admin: "Everything, keys included",
};

export const keysPage = () => [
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
    about: "Give it only the scopes that its holder needs.",
    action: "Make it",
    fields: [
      fieldRow(
        field("Name", "name", { required: true, maxlength: 128 }),
        field("Account", "account", { hint: "Optional. It then reaches no other." }),
      ),
      checkboxes(
        "Scopes",
        Object.entries(SCOPES).map(([scope, allows]) => checkbox("scopes", scope, allows)),
      ),
    ],
    async submit(values) {
      /** @type {{ key: string }} */
      const { key } = await post("keys", {
        name: values.text("name"),
        account: values.text("account"),
        scopes: values.all("scopes"),
      });
      showSecretOnce("The new key", key);
      return "The key works now";
    },
  });
}

/** @param {ApiKey} key */
const deleteButton = ({ id, name }) =>
  rowButton("Delete", name, () => {
    ask({
      title: `Delete ${name}`,
      about: "The key and its browser tokens stop working within five seconds. It cannot be undone.",
      action: "Delete",
      danger: true,
      submit: () => send("DELETE", path`keys/${id}`).then(() => `Deleted ${name}`),
    });
  });
