import { get, nullIfMissing, post } from "../ledger/api.js";
import { ask } from "../ui/dialog.js";
import { when } from "../ui/format.js";
import { live } from "../ui/live.js";
import { button, empty, section, terms } from "../ui/parts.js";
import { progress } from "./progress.js";

const WHERE = "projections/rebuild";

export const rebuildSection = () =>
  section("Lists and reports", live(latest), button("Rebuild", askRebuild, { class: "small" }));

async function latest() {
  /** @type {Promise<Rebuild>} */
  const read = get(WHERE);
  const last = await read.catch(nullIfMissing);
  return last === null
    ? empty("They have never been rebuilt from the entries.")
    : terms("facts", [
        ["Last rebuild", progress(last.status, last.position, last.target)],
        ["Started", when(last.started_at)],
        ["Outcome", last.status === "failed" && "The lists and reports are as they were before it."],
        ["Cause", last.error],
      ]);
}

export const rebuild = () => post(WHERE).then(() => "The rebuild is running");

function askRebuild() {
  ask({
    title: "Rebuild the lists and reports",
    about:
      "They are worked out again from the entries, for all accounts, and the present ones are served meanwhile. No credits move. The database needs room for a second copy. If a rebuild is running, no other starts.",
    action: "Rebuild",
    submit: rebuild,
  });
}
