import { get, nullIfMissing, post } from "../ledger/api.js";
import { ask } from "../ui/dialog.js";
import { when } from "../ui/format.js";
import { live } from "../ui/live.js";
import { button, empty, section, terms } from "../ui/parts.js";
import { progress } from "./progress.js";

const WHERE = "projections/rebuild";

export const rebuildSection = () =>
  section("Query tables", live(latest), button("Rebuild", askRebuild, { class: "small" }));

async function latest() {
  /** @type {Promise<Rebuild>} */
  const read = get(WHERE);
  const rebuild = await read.catch(nullIfMissing);
  return rebuild === null
    ? empty("They have never been rebuilt.")
    : terms("facts", [
        ["Last rebuild", progress(rebuild.status, rebuild.position, rebuild.target)],
        ["Started", when(rebuild.started_at)],
        ["Error", rebuild.error],
      ]);
}

function askRebuild() {
  ask({
    title: "Rebuild the query tables",
    about:
      "A second copy is filled from the entries and swapped in, while reads go on. It needs as much free disk as the tables take.",
    action: "Rebuild",
    submit: () => post(WHERE).then(() => "The rebuild has started"),
  });
}
