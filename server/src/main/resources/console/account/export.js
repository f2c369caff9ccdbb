import { path } from "../ledger/api.js";
import { download } from "../ledger/download.js";
import { ask } from "../ui/dialog.js";
import { select, timeField } from "../ui/fields.js";
import { ZONE } from "../ui/format.js";

/** @param {string} account */
export function askExport(account) {
  ask({
    title: "Export entries",
    about: (values) => [
      "Oldest first. Leave the dates empty for the whole history. ",
      values.text("format") === "csv"
        ? `The column recorded_at_local has the times in ${ZONE}, as on this screen.`
        : "Each entry is as it was hashed, so its times are in UTC.",
    ],
    action: "Export",
    fields: [
      timeField("From", "from"),
      timeField("Until", "to", { end: true }),
      select("Format", "format", [
        ["csv", "CSV, for a spreadsheet"],
        ["jsonl", "JSON lines, for an audit"],
      ]),
    ],
    async submit(values) {
      const format = values.text("format") ?? "";
      const [zone, local] = format === "csv" ? [ZONE, { spreadsheet: true, time_zone: ZONE }] : ["UTC", {}];
      const query = { from: values.time("from"), to: values.time("to"), ...local };
      const where = path`accounts/${account}/entries.${format}`;
      return `Exported ${await download(`${account}-entries-${zone}.${format}`, where, query)}`;
    },
  });
}
