import { post, Refused } from "../ledger/api.js";
import { h } from "../ui/dom.js";
import { field, Values } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { count, plural, sentence } from "../ui/format.js";
import { heading, notice, section, terms } from "../ui/parts.js";
import { table } from "../ui/table.js";

const FAULTS_SHOWN = 100;
const LINES_SHOWN = 8;
const BYTES_SHOWN = 2000;

/** @typedef {{ file: Blob, ignore_columns: string | undefined }} Upload */

export function importPage() {
  const result = h("div", { class: "page", "aria-live": "polite" });
  const choice = form({
    action: "Preview",
    fields: [
      field("CSV file", "file", {
        type: "file",
        required: true,
        accept: ".csv,.tsv,.txt",
        hint: "With the columns account and amount, and optionally operation_id, expires_at, priority, category and reason.",
      }),
      field("Columns to ignore", "ignore", {
        hint: "Optional, such as email, plan. Any other unknown column is refused.",
      }),
    ],
    async submit() {
      result.replaceChildren();
      result.replaceChildren(...(await preview(await uploadIn(choice), result).catch(faults)));
    },
  });
  choice.classList.add("filters");
  choice.addEventListener("input", () => {
    result.replaceChildren();
  });
  return [
    heading(
      "Import",
      "Grant credits to many accounts from a file. Nothing is granted until you have seen the preview.",
    ),
    choice,
    result,
  ];
}

/**
 * Copies the file, so that what is imported is what was previewed even if it is saved again in between.
 * @param {HTMLFormElement} choice
 * @returns {Promise<Upload>}
 */
async function uploadIn(choice) {
  const chosen = new FormData(choice).get("file");
  return { file: await new Response(chosen).blob(), ignore_columns: new Values(choice).text("ignore") };
}

/**
 * @param {Upload} upload
 * @param {HTMLElement} result
 */
async function preview({ file, ignore_columns }, result) {
  /** @type {(dry_run: boolean) => Promise<ImportResult>} */
  const run = (dry_run) => post("imports", file, { dry_run, ignore_columns });
  const planned = await run(true);
  const start = (await file.slice(0, BYTES_SHOWN).text()).split(/\r\n?|\n/, LINES_SHOWN).join("\n");
  async function submit() {
    const done = await run(false);
    result.replaceChildren(notice("good", "The file has been imported."), counts("Granted", done));
  }
  return [
    section("Preview", [
      counts("To grant", planned),
      h("pre", { tabindex: 0, "aria-label": "The start of the file" }, h("code", {}, start)),
    ]),
    planned.granted > 0
      ? form({ fields: [], action: `Grant ${plural(planned.granted, "row")}`, submit })
      : notice("info", "The file has nothing new to grant."),
  ];
}

/**
 * @param {string} verb
 * @param {ImportResult} result
 */
const counts = (verb, { granted, duplicates, skipped }) =>
  terms("figures", [
    [verb, plural(granted, "row")],
    ["Granted before", plural(duplicates, "row")],
    ["Skipped for being 0", plural(skipped, "row")],
  ]);

/** @param {unknown} error */
function faults(error) {
  const found = error instanceof Refused ? error.problem.errors : undefined;
  if (!found?.length) throw error;
  const rest = found.length > FAULTS_SHOWN ? ` These are the first ${count(FAULTS_SHOWN)}.` : "";
  return [
    notice("bad", `The file has ${plural(found.length, "fault")}, so nothing can be granted.${rest}`),
    table(found.slice(0, FAULTS_SHOWN), [
      ["Where", ({ field: place }) => sentence(place), "muted"],
      ["Fault", ({ message }) => message, "grow"],
    ]),
  ];
}
