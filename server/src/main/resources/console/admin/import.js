import { post, Refused } from "../ledger/api.js";
import { ask } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, fieldRow, wholeNumberField, zoneField } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { credits, plural } from "../ui/format.js";
import { button, heading, notice, section } from "../ui/parts.js";
import { faults, largestRows, totals } from "./import-report.js";

const LINES_SHOWN = 8;
const BYTES_SHOWN = 2000;
const LARGEST_FILE = 32 * 1024 * 1024;

/**
 * A copy of a file, and how to read it. The preview and the grant both send this, so they cannot differ.
 * @typedef {{ name: string, copy: Blob, options: import("../ledger/api.js").Query }} Upload
 */

export function importPage() {
  const place = h("div", { "aria-live": "polite" });
  /** Each preview has an element of its own, so one that arrives after a change is never shown. */
  const emptied = () => {
    const result = h("div", { class: "page" });
    place.replaceChildren(result);
    return result;
  };
  const choice = form({
    action: "Preview",
    fields: fields(),
    async submit(values) {
      const result = emptied();
      result.append(...(await preview(await uploadIn(choice, values), result).catch(refused)));
    },
  });
  choice.classList.add("filters");
  choice.addEventListener("input", emptied);
  // Choosing the same file again is no change to a browser, whatever the file now holds. It reports only this.
  choice.addEventListener("cancel", emptied, { capture: true });
  return [
    heading(
      "Import",
      "Grant credits to many accounts from a file. Nothing is granted until you have seen the preview.",
    ),
    choice,
    place,
  ];
}

const fields = () => [
  field("CSV file", "body", {
    type: "file",
    required: true,
    accept: ".csv,.tsv,.txt",
    hint:
      "With the columns account and amount, and optionally operation_id, starts_at, expires_at, priority, category, " +
      "price_amount (in minor units), price_currency and reason.",
  }),
  fieldRow(
    wholeNumberField("Decimals", "decimals", { max: 15, hint: "Optional. With 2, 447.22 is 44,722 credits." }),
    zoneField("Time zone of the file's dates", "time_zone"),
  ),
  field("Columns to ignore", "ignore_columns", {
    hint: "Optional, such as email, plan. Any other unknown column is refused.",
  }),
];

/**
 * @param {HTMLFormElement} choice
 * @param {import("../ui/fields.js").Values} values
 * @returns {Promise<Upload>}
 */
async function uploadIn(choice, values) {
  const input = choice.querySelector("input");
  const file = input?.files?.item(0);
  if (!input || !file) throw new Error("Choose a file.");
  if (file.size > LARGEST_FILE) throw new Error("A file may have at most 32 MiB. Split it.");
  const bytes = await file.arrayBuffer().catch((/** @type {unknown} */ cause) => {
    input.value = "";
    throw new Error(`${file.name} has been saved or moved since you chose it. Choose it again.`, { cause });
  });
  const options = Object.fromEntries(
    ["decimals", "time_zone", "ignore_columns"].map((name) => [name, values.text(name)]),
  );
  return { name: file.name, copy: new Blob([bytes]), options };
}

/**
 * @param {Upload} upload
 * @param {HTMLElement} result
 */
async function preview(upload, result) {
  /** @type {ImportResult} */
  const planned = await post("imports", upload.copy, { ...upload.options, dry_run: true });
  const start = (await upload.copy.slice(0, BYTES_SHOWN).text()).split(/\r\n?|\n/, LINES_SHOWN).join("\n");
  const grant = () => {
    askGrant(upload, planned, result);
  };
  return [
    section(`Preview of ${upload.name}`, [
      totals("To grant", planned),
      h("pre", { tabindex: 0, "aria-label": "The start of the file" }, h("code", {}, start)),
    ]),
    ...(planned.granted > 0
      ? [
          section("Largest rows", largestRows(planned)),
          h(
            "div",
            { class: "buttons" },
            button(`Grant ${plural(planned.granted, "row")}`, grant, { class: "primary" }),
          ),
        ]
      : [notice("info", "The file has nothing new to grant.")]),
  ];
}

/**
 * @param {Upload} upload
 * @param {ImportResult} planned
 * @param {HTMLElement} result
 */
function askGrant({ name, copy, options }, planned, result) {
  const what = `${credits(planned.credits)} to ${plural(planned.accounts, "account")}`;
  ask({
    title: `Import ${name}`,
    about: `This grants ${what}, from the file as it was previewed. They can only be taken back grant by grant.`,
    action: "Grant",
    async submit() {
      await post("imports", copy, options);
      // The answer leaves out what an earlier, unanswered attempt has granted, so the preview has the true totals.
      result.replaceChildren(notice("good", "The file has been imported."), totals("Granted", planned));
      return `Granted ${what}`;
    },
  });
}

/**
 * Faults of the file's lines are listed. The form shows any other.
 * @param {unknown} error
 */
function refused(error) {
  const found = error instanceof Refused ? error.problem.errors : undefined;
  if (!found?.some(({ field: place }) => place.startsWith("line "))) throw error;
  return faults(found);
}
