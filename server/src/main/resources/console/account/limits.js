import { get, path } from "../ledger/api.js";
import { tell } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { count, fromNow, labelled, sentence } from "../ui/format.js";
import { live } from "../ui/live.js";
import { button, empty, section } from "../ui/parts.js";
import { aside, table } from "../ui/table.js";
import { changeLimitButton, removeLimitButton, setLimitButton } from "./limit-actions.js";
import { limitTerms } from "./words.js";

/** A count starts again with no entry, so following the account does not show it. */
const RELOAD_MILLIS = 30_000;

/**
 * An account has no more limits than fit in a page.
 * @param {string} account
 * @param {import("../ledger/api.js").Query} [query]
 */
async function limitsOf(account, query) {
  /** @type {Page<Limit>} */
  const { data } = await get(path`accounts/${account}/limits`, query);
  return data;
}

/**
 * @param {string} account
 * @param {"staff" | "customer"} reader
 */
export function limits(account, reader) {
  /** @type {Limit[]} */
  let shown = [];
  async function load() {
    shown = await limitsOf(account);
    if (shown.length === 0) return empty("Spending is not limited.");
    return table(shown, reader === "staff" ? [...COLUMNS, ACTIONS] : COLUMNS);
  }
  return section(
    "Spending limits",
    live(load, { every: RELOAD_MILLIS }),
    reader === "staff" && setLimitButton(account, () => shown),
  );
}

/** @type {import("../ui/table.js").Column<Limit>[]} */
const COLUMNS = [
  [
    "Limit",
    (limit) => [limitTerms(limit), aside(limit.limit_id, h("span", {}, "starts again ", fromNow(limit.resets_at)))],
    "grow",
  ],
  ["Left", (limit) => (limit.per && limit.per_value === null ? lookUpButton(limit, limit.per) : left(limit)), "number"],
];

/** @type {import("../ui/table.js").Column<Limit>} */
const ACTIONS = ["Actions", (limit) => [changeLimitButton(limit), removeLimitButton(limit)], "actions"];

/** @param {Limit} limit */
const left = ({ remaining, used }) => [h("strong", {}, count(remaining)), aside(`${count(used)} used`)];

/**
 * Each value of the label has a count of its own, so what is left depends on which is meant.
 * @param {Limit} limit
 * @param {string} per
 */
function lookUpButton(limit, per) {
  const open = () => {
    const answer = h("p", { role: "status" }, leftFor(limit, `Work with no ${per}`));
    /** @param {import("../ui/fields.js").Values} values */
    async function submit(values) {
      const value = values.text("value") ?? "";
      const found = await limitsOf(limit.account, { [`label.${per}`]: value });
      const own = found.find(({ limit_id }) => limit_id === limit.limit_id);
      answer.textContent = own ? leftFor(own, labelled({ [per]: value })) : "That count is not shown to you.";
    }
    const fields = [field(sentence(per), "value", { required: true, maxlength: 128 }), answer];
    tell(`What is left under ${limit.limit_id}`, form({ fields, action: "Look up", submit }));
  };
  return button("Look up", open, { class: "text link", "aria-label": `Look up ${limit.limit_id}` });
}

/**
 * @param {Limit} limit
 * @param {string} whose
 */
const leftFor = ({ remaining, used }, whose) => `${whose} has used ${count(used)}, and has ${count(remaining)} left.`;
