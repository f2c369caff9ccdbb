import { path } from "../ledger/api.js";
import { download } from "../ledger/download.js";
import { ask } from "../ui/dialog.js";
import { field, fieldRow, select } from "../ui/fields.js";

/** @param {string} account */
export function askExport(account) {
  ask({
    title: "Export entries",
    about: "Oldest first. The times are in your time zone. Leave them empty for the whole history.",
    action: "Export",
    fields: [
      fieldRow(field("From", "from", { type: "datetime-local" }), field("Before", "to", { type: "datetime-local" })),
      select("Format", "format", [
        ["csv", "CSV, for a spreadsheet"],
        ["jsonl", "JSON lines, for an audit"],
      ]),
    ],
    async submit(values) {
      const file = `entries.${values.text("format") ?? ""}`;
      const period = { from: values.time("from"), to: values.time("to") };
      await download(`${account}-${file}`, path`accounts/${account}/${file}`, period);
      return `Exported ${account}-${file}`;
    },
  });
}
